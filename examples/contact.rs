//! The geometry alone, with no browser: `cargo run --example contact --no-default-features`.

use collision_widgets::dvec2;
use collision_widgets::geometry::collide;
use collision_widgets::physics::Body;

fn main() {
    let floor = Body::rectangle(dvec2(600.0, 20.0), dvec2(300.0, 290.0));
    let ball = Body::circle(15.0, dvec2(300.0, 270.0));
    match collide(floor.placed(), ball.placed()) {
        Some(contact) => println!("Move the ball {} px along {}", contact.depth, contact.normal),
        None => println!("They are apart"),
    }
}
