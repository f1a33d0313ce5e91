//! What can be done, kept apart from who wants it done.

/// A body in a fight. It obeys an intent without knowing who formed it.
pub trait Pawn {
    /// What it can be asked to do in one tick. The default is nothing.
    type Intent: Default;
}

/// Something that wants things of a pawn: a person's hands, an AI, a scripted moment.
pub trait Controller<P: Pawn> {
    /// What it needs to know.
    type Senses<'a>;

    /// Nothing, once this controller is finished with the pawn.
    fn want(&mut self, pawn: &P, senses: &Self::Senses<'_>) -> Option<P::Intent>;
}

/// A stack of controllers. The top one is in charge, and when it finishes the next takes over.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Controllers<C> {
    /// From the top down.
    stack: [Option<C>; 4],
}

impl<C> Controllers<C> {
    pub fn new(first: C) -> Self {
        let stack = [Some(first), None, None, None];
        Self { stack }
    }

    /// Puts a controller in charge. A fifth replaces the top one, so that the first is never lost.
    pub fn push(&mut self, controller: C) {
        if let [.., None] = self.stack {
            self.stack.rotate_right(1);
        }
        self.stack[0] = Some(controller);
    }

    pub fn top(&self) -> Option<&C> {
        self.stack[0].as_ref()
    }

    /// What the pawn is to do this tick.
    pub fn intent<P: Pawn>(&mut self, pawn: &P, senses: &C::Senses<'_>) -> P::Intent
    where
        C: Controller<P>,
    {
        while let Some(top) = &mut self.stack[0] {
            if let Some(intent) = top.want(pawn, senses) {
                return intent;
            }
            self.stack[0] = None;
            self.stack.rotate_left(1);
        }
        P::Intent::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Speaker;

    impl Pawn for Speaker {
        type Intent = char;
    }

    impl Controller<Speaker> for std::str::Chars<'_> {
        type Senses<'a> = ();

        fn want(&mut self, _: &Speaker, _: &()) -> Option<char> {
            self.next()
        }
    }

    #[test]
    fn the_next_controller_takes_over_in_the_same_tick() {
        let mut controllers = Controllers::new("abc".chars());
        assert_eq!(controllers.intent(&Speaker, &()), 'a');
        for words in ["X", "", "replaced", "12"] {
            controllers.push(words.chars());
        }
        let said: String = (0..6).map(|_| controllers.intent(&Speaker, &())).collect();
        assert_eq!(said, "12Xbc\0");
        assert!(controllers.top().is_none());
    }
}
