//! Measures a scene. The figures are for comparing with each other within one run.

use crate::cli::Common;
use crate::failure::Failure;
use crate::timing::{city, microseconds, milliseconds, rounded};
use crate::{heap, output};
use game::shell::{App, DisplayError, Opening, window};
use rules::city::City;
use rules::city::navigation::benchmark::{Grid, requests};
use rules::{Seed, Vec2};
use serde::Serialize;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const SEED: Seed = Seed(1);
/// The first frames compile shaders and upload textures.
const WARM_UP_FRAMES: usize = 3;
const FRAMES: usize = 90;
/// The stock renderer is too slow for more.
const STOCK_FRAMES: usize = 9;
const TICKS: u32 = 600;
const ROUTES: usize = 200;
const MIB: f64 = (1 << 20) as f64;

#[derive(Serialize)]
struct Report {
    scene: String,
    frame_ms: f64,
    frame_p95_ms: f64,
    stock_frame_ms: f64,
    fill_ms: f64,
    tick_us: f64,
    draw_calls: usize,
    triangles: usize,
    video_mib: f64,
    heap_mib: f64,
    #[serde(flatten)]
    routes: Option<Routes>,
}

#[derive(Serialize)]
struct Routes {
    route_us: f64,
    grid_route_us: f64,
}

pub fn bench(mut scenes: Vec<PathBuf>, common: &Common) -> Result<(), Failure> {
    let mut app = common.app()?;
    let library = &app.supplies().library;
    if scenes.is_empty() {
        scenes.extend(library.files.list("scenes/qa/", ".rgs").into_iter().map(PathBuf::from));
    }
    if scenes.is_empty() {
        scenes.push(Opening::CITY.into());
    }
    // A bad scene is reported even where there is no display.
    let open = |app: &mut App, scene: &Path| app.open(&Opening::of(scene, SEED));
    scenes.iter().try_for_each(|scene| open(&mut app, scene))?;
    window::with_display(|event_loop| {
        app.open_window(event_loop, false)?;
        let mut reports = Vec::new();
        for scene in &scenes {
            open(&mut app, scene)?;
            reports.push(measure(&mut app, scene)?);
        }
        // The stock passes come last, so that their memory is in no scene's figures.
        for (scene, report) in scenes.iter().zip(reports) {
            open(&mut app, scene)?;
            output::print(serde_json::json!(Report {
                stock_frame_ms: measure_stock(&mut app)?,
                ..report
            }));
        }
        Ok(())
    })?
}

fn measure_stock(app: &mut App) -> Result<f64, DisplayError> {
    let view_height = app.viewport().whole().max.y;
    let (focus, height) = city(app).map_or((Vec2::ZERO, view_height), |city| {
        let (frog, tier) = (city.frog(), city.frog_tuning());
        (frog.position + Vec2::from_heading(frog.heading) * tier.lead, view_height / tier.zoom)
    });
    app.set_up_stock_renderer(focus, height)?;
    let frames = time_frames(app, STOCK_FRAMES, |app| {
        app.tick();
        app.draw_with_stock_renderer()
    })?;
    Ok(milliseconds(&frames, 50))
}

fn measure(app: &mut App, scene: &Path) -> Result<Report, DisplayError> {
    let frames = time_frames(app, FRAMES, |app| {
        app.remember_places();
        app.tick();
        app.draw(0.5)
    })?;
    let renderer = app.renderer()?;
    let (geometry, video) =
        (renderer.get_statistics().geometry, renderer.graphics_server().memory_usage());
    let heap_mib = heap::bytes_in_use() as f64 / MIB;
    let fills = time_frames(app, FRAMES, App::draw_one_quad)?;
    let started = Instant::now();
    (0..TICKS).for_each(|_| drop(app.tick()));
    let tick = started.elapsed() / TICKS;
    Ok(Report {
        scene: scene.display().to_string(),
        frame_ms: milliseconds(&frames, 50),
        frame_p95_ms: milliseconds(&frames, 95),
        stock_frame_ms: f64::NAN,
        fill_ms: milliseconds(&fills, 50),
        tick_us: microseconds(tick),
        draw_calls: geometry.draw_calls,
        triangles: geometry.triangles_rendered,
        video_mib: rounded((video.textures + video.buffers) as f64 / MIB),
        heap_mib: rounded(heap_mib),
        routes: city(app).map(time_routes),
    })
}

/// How long each frame took until the graphics driver had finished it, shortest first.
fn time_frames(
    app: &mut App,
    count: usize,
    frame: fn(&mut App) -> Result<(), DisplayError>,
) -> Result<Vec<Duration>, DisplayError> {
    let mut times = Vec::new();
    for _ in 0..WARM_UP_FRAMES + count {
        let started = Instant::now();
        frame(app)?;
        app.renderer()?.graphics_server().finish();
        times.push(started.elapsed());
    }
    let mut times = times.split_off(WARM_UP_FRAMES);
    times.sort();
    Ok(times)
}

fn time_routes(city: &City) -> Routes {
    let (navigator, grid) = (city.navigator(), Grid::new(city.navigator()));
    let requests = requests(navigator, SEED, ROUTES);
    let mean = |route: &dyn Fn(Vec2, Vec2)| {
        let pass = || requests.iter().for_each(|request| route(request.from, request.to));
        // The navigator learns its sight lines as it is used, so both get a pass before the clock.
        pass();
        let started = Instant::now();
        pass();
        microseconds(started.elapsed() / requests.len().max(1) as u32)
    };
    Routes {
        route_us: mean(&|from, to| drop(black_box(navigator.route(from, to)))),
        grid_route_us: mean(&|from, to| drop(black_box(grid.route(from, to)))),
    }
}
