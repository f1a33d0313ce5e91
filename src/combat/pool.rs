//! Room for things that come and go, reused so that a fight does not allocate.

use std::{fmt, marker::PhantomData};

/// Names one thing in a [`Pool`]. Once that thing is released it names nothing, for good.
pub struct Handle<T> {
    index: u32,
    generation: u32,
    of: PhantomData<fn() -> T>,
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.index, self.generation) == (other.index, other.generation)
    }
}

impl<T> Eq for Handle<T> {}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}v{}", self.index, self.generation)
    }
}

#[derive(Debug, Clone)]
struct Slot<T> {
    item: Option<T>,
    generation: u32,
    /// The living are chained by age, so that the oldest is found at once.
    older: Option<u32>,
    newer: Option<u32>,
}

impl<T> Slot<T> {
    fn handle(&self, index: u32) -> Handle<T> {
        Handle {
            index,
            generation: self.generation,
            of: PhantomData,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Pool<T> {
    slots: Vec<Slot<T>>,
    free: Vec<u32>,
    oldest: Option<u32>,
    newest: Option<u32>,
    capped: bool,
}

impl<T> Pool<T> {
    /// A pool that doubles when it is full: for things that must not vanish, such as bullets.
    pub fn growing(capacity: usize) -> Self {
        Self::new(capacity, false)
    }

    /// A pool that reuses its oldest when it is full: for things such as decals.
    pub fn capped(capacity: usize) -> Self {
        Self::new(capacity, true)
    }

    /// A growing pool with no room yet, which costs nothing to make.
    pub fn empty() -> Self {
        Self {
            slots: Vec::new(),
            free: Vec::new(),
            oldest: None,
            newest: None,
            capped: false,
        }
    }

    fn new(capacity: usize, capped: bool) -> Self {
        let mut pool = Self::empty();
        pool.capped = capped;
        pool.grow_to(capacity.max(1));
        pool
    }

    fn grow_to(&mut self, capacity: usize) {
        self.free.reserve(capacity);
        let added = self.slots.len() as u32..capacity as u32;
        self.free.extend(added.rev());
        self.slots.resize_with(capacity, || Slot {
            item: None,
            generation: 0,
            older: None,
            newer: None,
        });
    }

    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    pub fn is_empty(&self) -> bool {
        self.oldest.is_none()
    }

    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    pub fn spawn(&mut self, item: T) -> Handle<T> {
        self.spawn_with(|_| item)
    }

    /// Spawns what `hook` makes. It is handed whatever had to go to make room, to clean up after.
    pub fn spawn_with(&mut self, hook: impl FnOnce(Option<T>) -> T) -> Handle<T> {
        let mut evicted = None;
        let index = loop {
            match (self.free.pop(), self.oldest) {
                (Some(index), _) => break index,
                (None, Some(oldest)) if self.capped => evicted = self.vacate(oldest),
                (None, _) => self.grow_to((self.slots.len() * 2).max(1)),
            }
        };
        let older = self.newest.replace(index);
        match older {
            Some(older) => self.slots[older as usize].newer = Some(index),
            None => self.oldest = Some(index),
        }
        let slot = &mut self.slots[index as usize];
        (slot.item, slot.older, slot.newer) = (Some(hook(evicted)), older, None);
        slot.handle(index)
    }

    /// Takes a thing out. Releasing it again does nothing.
    pub fn release(&mut self, handle: Handle<T>) -> Option<T> {
        self.get(handle)?;
        self.vacate(handle.index)
    }

    fn vacate(&mut self, index: u32) -> Option<T> {
        let slot = &mut self.slots[index as usize];
        let item = slot.item.take()?;
        slot.generation = slot.generation.wrapping_add(1);
        let (older, newer) = (slot.older, slot.newer);
        match older {
            Some(older) => self.slots[older as usize].newer = newer,
            None => self.oldest = newer,
        }
        match newer {
            Some(newer) => self.slots[newer as usize].older = older,
            None => self.newest = older,
        }
        self.free.push(index);
        Some(item)
    }

    /// Returns everything at the end of a scene. The pool keeps its room for the next.
    pub fn release_all(&mut self) {
        self.retain(|_| false);
    }

    pub fn get(&self, handle: Handle<T>) -> Option<&T> {
        let slot = self.slots.get(handle.index as usize)?;
        let current = slot.generation == handle.generation;
        slot.item.as_ref().filter(|_| current)
    }

    pub fn get_mut(&mut self, handle: Handle<T>) -> Option<&mut T> {
        self.get(handle)?;
        self.slots[handle.index as usize].item.as_mut()
    }

    /// The living, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (Handle<T>, &T)> {
        let chain = std::iter::successors(self.oldest, |&index| self.slots[index as usize].newer);
        chain.filter_map(|index| {
            let slot = &self.slots[index as usize];
            Some((slot.handle(index), slot.item.as_ref()?))
        })
    }

    /// The living without their handles, oldest first.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.iter().map(|(_, item)| item)
    }

    /// The living, in an order that depends only on what was spawned and released.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Handle<T>, &mut T)> {
        let slots = self.slots.iter_mut().zip(0..);
        slots.filter_map(|(slot, index)| Some((slot.handle(index), slot.item.as_mut()?)))
    }

    /// Visits the living, oldest first, and releases those for which `keep` is false.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        let mut next = self.oldest;
        while let Some(index) = next {
            let slot = &mut self.slots[index as usize];
            next = slot.newer;
            if !slot.item.as_mut().is_some_and(&mut keep) {
                self.vacate(index);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    fn contents(pool: &Pool<u32>) -> Vec<u32> {
        pool.values().copied().collect()
    }

    #[test]
    fn a_full_growing_pool_doubles_and_loses_nothing() {
        let mut pool = Pool::growing(2);
        let handles: Vec<_> = (0..5).map(|n| pool.spawn(n)).collect();
        assert_eq!((pool.len(), pool.capacity()), (5, 8));
        assert_eq!(pool.get(handles[0]), Some(&0));
    }

    #[test]
    fn a_full_capped_pool_hands_its_oldest_to_the_hook() {
        let mut pool = Pool::capped(2);
        let first = pool.spawn(1);
        pool.spawn(2);
        pool.spawn_with(|evicted| 10 + evicted.unwrap());
        assert_eq!((contents(&pool), pool.capacity()), (vec![2, 11], 2));
        assert_eq!(pool.get(first), None);
    }

    #[test]
    fn a_stale_handle_cannot_touch_the_next_tenant() {
        let mut pool = Pool::growing(1);
        let stale = pool.spawn(1);
        assert_eq!(pool.release(stale), Some(1));
        let fresh = pool.spawn(2);
        assert_eq!(pool.release(stale), None);
        assert_eq!(pool.get_mut(stale), None);
        assert_eq!((pool.get(fresh), pool.len()), (Some(&2), 1));
    }

    #[test]
    fn the_end_of_a_scene_returns_everything_and_keeps_the_room() {
        let mut pool = Pool::growing(1);
        let handles: Vec<_> = (0..4).map(|n| pool.spawn(n)).collect();
        pool.release_all();
        assert!(pool.is_empty());
        pool.spawn(9);
        assert!(handles.iter().all(|&handle| pool.get(handle).is_none()));
        assert_eq!(pool.capacity(), 4);
    }

    #[test]
    fn a_capped_pool_behaves_as_a_queue_under_any_use() {
        let mut random = Random::new(1, "pool");
        let (mut pool, mut model, mut handles) = (Pool::capped(7), Vec::new(), Vec::new());
        for n in 0..2000 {
            if random.chance(0.6) {
                handles.push((pool.spawn(n), n));
                model.push(n);
                model.drain(..model.len().saturating_sub(7));
            } else if random.chance(0.1) {
                pool.retain(|n| *n % 2 == 0);
                model.retain(|n| n % 2 == 0);
            } else if let Some(&(handle, n)) = handles.iter().rev().nth(random.below(12)) {
                pool.release(handle);
                model.retain(|&other| other != n);
            }
            assert_eq!((contents(&pool), pool.len()), (model.clone(), model.len()));
        }
    }
}
