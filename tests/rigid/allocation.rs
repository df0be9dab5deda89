//! What the solver asks of the allocator.

use crate::support::*;
use collision_widgets::dvec2;
use collision_widgets::physics::{Body, Scene, World};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    // For each thread, because tests run side by side.
    static CALLS: Cell<usize> = const { Cell::new(0) };
    static BYTES: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: both methods pass their arguments unchanged to the system's allocator.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        CALLS.set(CALLS.get() + 1);
        BYTES.set(BYTES.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn bytes_a_body(scene: &Scene, steps: usize) -> usize {
    let before = BYTES.get();
    let mut world = World::new(scene);
    (0..steps).for_each(|_| world.step());
    (BYTES.get() - before) as usize / scene.bodies.len()
}

#[test]
fn a_steady_step_does_not_allocate() {
    for sleep in [false, true] {
        // A pile, a static body, and a ball that never stops bouncing between them.
        let mut scene = Scene { sleep, ..rain(200, 1) };
        scene.size.x += 100.0;
        scene.bodies.push(fixed(dvec2(4.0, 2000.0), dvec2(490.0, 0.0)));
        let ball = Body::circle(5.0, dvec2(530.0, 50.0));
        scene.bodies.push(Body {
            velocity: dvec2(900.0, 0.0),
            restitution: 1.0,
            friction: 0.0,
            ..ball
        });
        let mut run = Run::new(&scene);
        let at_start = CALLS.get();
        run.step(400);
        let when_steady = CALLS.get();
        run.step(400);
        assert!(when_steady > at_start);
        assert_eq!(CALLS.get(), when_steady);
    }
}

#[test]
fn a_pile_takes_under_2_kb_a_body() {
    let bytes = bytes_a_body(&rain(450, 1), 300);
    assert!(bytes < 2000, "{bytes}");
}

#[test]
fn thousands_of_bodies_on_one_spot_take_bounded_memory() {
    for shape in each_shape(10.0) {
        let mut scene = room(600.0, 300.0, vec![Body::new(shape, dvec2(300.0, 150.0)); 6000]);
        scene.bodies.iter_mut().step_by(7).for_each(|body| body.is_static = true);
        let bytes = bytes_a_body(&scene, 3);
        assert!(bytes < 12_000, "{bytes}");
    }
}
