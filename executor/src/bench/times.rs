//! How long a scene takes to open, to draw and to step.

use crate::failure::Failure;
use crate::timing::{city, in_milliseconds, microseconds, milliseconds};
use game::shell::{App, DisplayError, Opening};
use rules::Vec2;
use serde::Serialize;
use std::time::{Duration, Instant};

/// The first frames compile shaders and upload textures.
const WARM_UP_FRAMES: usize = 2;
const FRAMES: usize = 90;
/// The stock renderer is too slow for more.
const STOCK_FRAMES: usize = 5;
const TICKS: u32 = 600;

#[derive(Serialize)]
pub struct Times {
    /// From asking for the scene to its first frame, after whatever scene came before.
    open_ms: f64,
    frame_ms: f64,
    frame_p95_ms: f64,
    stock_frame_ms: f64,
    fill_ms: f64,
    tick_us: f64,
    rules_us: f64,
}

impl Times {
    pub fn take(app: &mut App, opening: &Opening) -> Result<Self, Failure> {
        let started = Instant::now();
        app.open(opening)?;
        app.draw(1.0)?;
        let open_ms = in_milliseconds(started.elapsed());
        // Otherwise the threads that read ahead would be timed too.
        super::settle(app)?;

        app.open(opening)?;
        let frames = time_frames(app, FRAMES, |app| {
            app.remember_places();
            app.tick();
            app.draw(0.5)
        })?;
        let fills = time_frames(app, FRAMES, App::draw_one_quad)?;
        let rules_us = app.play().map_or(f64::NAN, |play| time_ticks(play.run().rehearsal()));
        Ok(Self {
            open_ms,
            frame_ms: milliseconds(&frames, 50),
            frame_p95_ms: milliseconds(&frames, 95),
            stock_frame_ms: f64::NAN,
            fill_ms: milliseconds(&fills, 50),
            tick_us: time_ticks(|| drop(app.tick())),
            rules_us,
        })
    }

    pub fn compare_with_stock(&mut self, app: &mut App, opening: &Opening) -> Result<(), Failure> {
        app.open(opening)?;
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
        self.stock_frame_ms = milliseconds(&frames, 50);
        Ok(())
    }
}

fn time_ticks(mut tick: impl FnMut()) -> f64 {
    let started = Instant::now();
    (0..TICKS).for_each(|_| tick());
    microseconds(started.elapsed() / TICKS)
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
