//! The navigator against plain grid A*.

use crate::{levels::*, play::*, random::*};
use proptest::{collection::vec, prelude::*};
use rules::city::navigation::{Navigator, benchmark};
use rules::{Seed, Shape, Vec2};

fn length(from: Vec2, waypoints: &[Vec2]) -> f32 {
    legs(from, waypoints).map(|(a, b)| a.distance(b)).sum()
}

fn legs(from: Vec2, waypoints: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    [from].into_iter().chain(waypoints.iter().copied()).zip(waypoints.iter().copied())
}

fn radius() -> impl Strategy<Value = f32> {
    prop::sample::select(vec![28.0, 35.0, 44.0, 66.0])
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn whatever_the_grid_reaches_is_reached_by_a_route_no_longer(shapes in shapes(), radius in radius(), seed: u64) {
        let navigator = Navigator::new(yard(), shapes, radius);
        let grid = benchmark::Grid::new(&navigator);
        for benchmark::Request { from, to } in benchmark::requests(&navigator, Seed(seed), 4) {
            let route = navigator.route(from, to);
            prop_assert_eq!(route.destination, to);
            prop_assert!(length(from, &route.waypoints) <= length(from, &grid.route(from, to).unwrap()) + 1.0);
        }
    }

    /// Each route starts where the last ended, which is often deep in a nook.
    #[test]
    fn routes_touch_nothing_end_nearest_and_can_be_walked_back(
        shapes in shapes(), radius in radius(), home in point(), taps in vec(point(), 12),
    ) {
        let navigator = Navigator::new(yard(), shapes.clone(), radius);
        prop_assume!(navigator.fits(home));
        let mut visited = vec![home];
        for tap in taps {
            let from = visited[visited.len() - 1];
            let route = navigator.route(from, tap);
            for (a, b) in legs(from, &route.waypoints) {
                prop_assert!(yard().grown(-radius).contains(b));
                prop_assert!(shapes.iter().all(|shape| shape.distance_to_segment(a, b) >= radius));
            }
            let miss = route.destination.distance(tap);
            prop_assert!(visited.iter().all(|place| miss <= place.distance(tap) + 0.1), "{from:?} to {tap:?}");
            prop_assert_eq!(navigator.route(route.destination, home).destination, home);
            visited.push(route.destination);
        }
    }

    #[test]
    fn a_gap_is_found_at_any_angle_if_and_only_if_the_body_fits(radius in radius(), slant in -0.4..0.4_f32, fits: bool) {
        let half_gap = radius + if fits { 0.25 } else { -0.05 };
        let boulder = |side: f32| Shape::Circle { centre: at(side * (400.0 + half_gap), 0.0).rotated(slant), radius: 400.0 };
        let navigator = Navigator::new(yard(), [boulder(1.0), boulder(-1.0)], radius);
        let goal = at(-slant.signum() * 400.0, 560.0);
        prop_assert_eq!(navigator.route(-goal, goal).destination == goal, fits);
    }
}

#[test]
fn a_route_round_a_post_is_two_tangents_and_an_arc() {
    let post = Shape::Circle { centre: Vec2::ZERO, radius: 72.0 };
    let from = at(-200.0, 0.0);
    let route = Navigator::new(yard(), [post], 28.0).route(from, -from);
    let expected = 2.0 * 30_000_f32.sqrt() + 100.0 * std::f32::consts::FRAC_PI_3;
    assert_near(length(from, &route.waypoints), expected, 0.5);
}

#[test]
fn every_benchmark_request_in_the_town_is_answered_exactly() {
    let city = start(town());
    let requests = benchmark::requests(city.navigator(), Seed(7), 60);
    assert_eq!(requests.len(), 60);
    for request in requests {
        assert_eq!(city.navigator().route(request.from, request.to).destination, request.to);
    }
}
