//! What is remembered or skipped for speed changes no answer.

use crate::{levels::*, play::*};
use rand::Rng;
use rules::city::navigation::{Navigator, benchmark};
use rules::city::*;
use rules::{Game, Seed, Stream, Vec2};

#[test]
fn among_many_solids_a_body_fits_just_where_it_touches_none() {
    // Some of the town's solids lie beyond these bounds, and some across them.
    let (bounds, mut random) = (rect(-1200.0, -500.0, 1500.0, 900.0), Seed(1).stream(Stream::Bot));
    let shapes: Vec<_> = town().home.solids.iter().map(|solid| solid.shape).collect();
    let navigator = Navigator::new(bounds, shapes.clone(), 44.0);
    for _ in 0..5000 {
        let point = bounds
            .grown(-45.0)
            .nearest(at(random.gen_range(-1300.0..1600.0), random.gen_range(-600.0..1000.0)));
        let gap = shapes.iter().map(|shape| shape.distance(point)).fold(f32::MAX, f32::min);
        assert!(navigator.fits(point) == (gap > 44.0) || (gap - 44.0).abs() < 0.3, "{point:?}");
    }
}

#[test]
fn a_practised_navigator_gives_the_routes_of_a_new_one_and_they_touch_nothing() {
    let city = start_as(Tier::Enormous, town());
    for request in benchmark::requests(city.navigator(), Seed(3), 25) {
        let route = city.navigator().route(request.from, request.to);
        let novice = Navigator::new(city.extent(), city.solids(), 66.0);
        assert_eq!(route, novice.route(request.from, request.to));
        for (&from, &to) in [request.from].iter().chain(&route.waypoints).zip(&route.waypoints) {
            assert!(city.solids().all(|solid| solid.distance_to_segment(from, to) >= 66.0));
        }
    }
}

#[test]
fn a_small_thing_restocks_where_a_large_one_is_still_waiting_for_room() {
    let melon = TargetSpec { radius: 80.0, ..snack("Melon", at(0.0, 200.0)) };
    let mut level = field([melon, donut()]);
    level.home.restock_points = vec![Vec2::new(80.0, 0.0)];
    let mut city = start(level);
    city.eat("Melon");
    city.eat("Donut");
    city.send(Command::DigestAll);
    city.wait(9 * 60);
    assert!(city.find("Donut").is_present() && !city.find("Melon").is_present());
    assert_eq!(city.state().targets[&home_target(1)].position, at(80.0, 0.0));
}
