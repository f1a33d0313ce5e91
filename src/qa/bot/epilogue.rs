//! The bot hears the talk out, writes a first line and watches the credits.

use super::Bot;
use crate::epilogue::{Act, Epilogue};
use crate::qa::{Done, Hands, ensure};
use crate::ui::Action;

/// No talk takes this many clicks, so one that does is going round in circles.
const MOST_CLICKS: usize = 400;

fn act(hands: &mut Hands) -> Option<Act> {
    Some(hands.game().part::<Epilogue>()?.state().act)
}

fn first_reply(hands: &mut Hands) -> Option<String> {
    let game = &*hands.game();
    let replies = (game.part::<Epilogue>()?).replies(game.library(), game.progress());
    replies.into_iter().next().map(|(_, words)| words)
}

impl Bot<'_> {
    pub(super) fn epilogue(&mut self) -> Done {
        if act(self.hands) == Some(Act::Talk) {
            self.checkpoint("epilogue")?;
            self.talk()?;
        }
        if act(self.hands) == Some(Act::Card) {
            let prompt = self.hands.say("epilogue-ending");
            self.hands.until(prompt)?;
            self.hands.wait(2.0);
            self.landmark("ending")?;
            self.hands.act(Action::Accept);
        }
        self.hands.settle();
        if act(self.hands) == Some(Act::File) {
            self.hands.type_text("Somebody has left the fridge open.");
            self.landmark("new-file")?;
            self.press("epilogue-keep")?;
        }
        self.checkpoint("credits")?;
        let over = |hands: &mut Hands| act(hands).is_none();
        self.hands.wait_for("the credits to end", 300.0, over)
    }

    fn talk(&mut self) -> Done {
        for _ in 0..MOST_CLICKS {
            self.hands.settle();
            if act(self.hands) != Some(Act::Talk) {
                break;
            }
            match first_reply(self.hands) {
                Some(reply) => {
                    self.landmark("epilogue-reply")?;
                    self.hands.click(reply)?;
                }
                None => self.hands.act(Action::Accept),
            }
        }
        let over = act(self.hands) != Some(Act::Talk);
        ensure(over, || "the epilogue's talk never ends".into())
    }
}
