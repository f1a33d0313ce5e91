//! The office's rules allocate nothing once warm. What rapier does inside itself is not counted.

use std::alloc::{GlobalAlloc, Layout, System};
use std::backtrace::Backtrace;
use std::cell::Cell;

use malus::office::Office;
use malus::office::rules::scene::Scene;
use malus::office::rules::{Checkpoint, Day, Shift};

use crate::harness::library;

thread_local! {
    /// Where each allocation on this thread came from, while somebody is watching.
    static WATCHED: Cell<Option<Vec<Backtrace>>> = const { Cell::new(None) };
}

struct Watcher;

#[global_allocator]
static ALLOCATOR: Watcher = Watcher;

// SAFETY: every request goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Watcher {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // The list is taken out meanwhile, so that noting an allocation is not itself noted.
        if let Ok(Some(mut seen)) = WATCHED.try_with(Cell::take) {
            seen.push(Backtrace::force_capture());
            WATCHED.set(Some(seen));
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// The call stack of each allocation that `work` makes outside the physics engine.
fn own_allocations(work: impl FnOnce()) -> Vec<String> {
    WATCHED.set(Some(Vec::new()));
    work();
    let stacks = WATCHED.take().unwrap().into_iter();
    let theirs = |line: &str| {
        let function = line.split_once(": ").map_or("", |(_, name)| name);
        let function = function.trim_start_matches('<');
        function.starts_with("rapier3d::") || function.starts_with("parry3d::")
    };
    (stacks.map(|stack| stack.to_string()))
        .filter(|stack| !stack.lines().any(theirs))
        .collect()
}

#[test]
fn a_warm_office_under_full_load_allocates_nothing() {
    let control = own_allocations(|| drop(std::hint::black_box(Box::new(1))));
    assert_eq!(control.len(), 1);

    let (tuning, level) = Office::load(&library()).unwrap();
    let mut day = Day::new(tuning, level, &Checkpoint::first(Shift::Day, 1), |_| false);
    let (mut effects, mut scene) = (Vec::new(), Scene::default());
    let mut frames = |count| {
        for _ in 0..count {
            effects.clear();
            day.tick_under_load(&mut effects);
            day.scene(0.5, &mut scene);
        }
    };
    frames(180);
    let ours = own_allocations(|| frames(30));
    assert!(
        ours.is_empty(),
        "{} allocations, first:\n{}",
        ours.len(),
        ours[0]
    );
    assert!(scene.mannequins.len() > 215 && scene.tracers.len() + scene.projectiles.len() > 1800);
}
