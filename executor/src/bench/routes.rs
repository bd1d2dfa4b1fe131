//! The city's way of finding a route, against plain A* on a grid.

use crate::timing::microseconds;
use rules::Vec2;
use rules::city::City;
use rules::city::navigation::benchmark::{Grid, requests};
use serde::Serialize;
use std::hint::black_box;
use std::time::Instant;

const REQUESTS: usize = 200;

#[derive(Serialize)]
pub struct Routes {
    route_us: f64,
    grid_route_us: f64,
}

impl Routes {
    pub fn time(city: &City) -> Self {
        let (navigator, grid) = (city.navigator(), Grid::new(city.navigator()));
        let requests = requests(navigator, super::SEED, REQUESTS);
        let mean = |route: &dyn Fn(Vec2, Vec2)| {
            let pass = || requests.iter().for_each(|request| route(request.from, request.to));
            // The navigator learns its sight lines as it is used, so both get a pass first.
            pass();
            let started = Instant::now();
            pass();
            microseconds(started.elapsed() / requests.len().max(1) as u32)
        };
        Self {
            route_us: mean(&|from, to| drop(black_box(navigator.route(from, to)))),
            grid_route_us: mean(&|from, to| drop(black_box(grid.route(from, to)))),
        }
    }
}
