//! A group within a pool, such as "all enemies" or "all who are attacking".

use super::{Handle, Pool};

/// Members leave by themselves on being released from their pool.
#[derive(Debug, Clone)]
pub struct LiveSet<T> {
    members: Vec<Handle<T>>,
}

impl<T> LiveSet<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            members: Vec::with_capacity(capacity),
        }
    }

    pub fn insert(&mut self, handle: Handle<T>) {
        if !self.members.contains(&handle) {
            self.members.push(handle);
        }
    }

    /// Forgets the released, and those for which `keep` is false.
    pub fn retain(&mut self, pool: &Pool<T>, keep: impl Fn(&T) -> bool) {
        self.members
            .retain(|&handle| pool.get(handle).is_some_and(&keep));
    }

    /// The members that are still alive, in the order in which they joined.
    pub fn iter<'a>(&'a self, pool: &'a Pool<T>) -> impl Iterator<Item = &'a T> {
        self.members.iter().filter_map(|&handle| pool.get(handle))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_join_once_and_leave_when_released() {
        let (mut pool, mut set) = (Pool::growing(4), LiveSet::with_capacity(4));
        let [a, b, c] = ['a', 'b', 'c'].map(|name| pool.spawn(name));
        for handle in [c, a, c, b] {
            set.insert(handle);
        }
        pool.release(a);
        pool.spawn('d');
        assert_eq!(set.iter(&pool).collect::<String>(), "cb");
        set.retain(&pool, |&name| name != 'c');
        assert_eq!(set.iter(&pool).collect::<String>(), "b");
    }
}
