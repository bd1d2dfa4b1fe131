//! Measures scenes. The times are for comparing with each other within one run.

mod counts;
mod routes;
mod times;

use crate::cli::Common;
use crate::failure::Failure;
use crate::output;
use crate::timing::{city, in_milliseconds};
use counts::Counts;
use game::assets::BadInput;
use game::shell::{App, Opening, QA_SCENES, window};
use routes::Routes;
use rules::Seed;
use serde::Serialize;
use std::path::PathBuf;
use std::time::Instant;
use times::Times;

/// For a scene that carries none.
const SEED: Seed = Seed(1);

#[derive(Serialize)]
struct Report {
    scene: String,
    /// From the program's start to the title's first frame.
    #[serde(skip_serializing_if = "Option::is_none")]
    title_ms: Option<f64>,
    #[serde(flatten)]
    counts: Counts,
    #[serde(flatten)]
    times: Option<Times>,
    #[serde(flatten)]
    routes: Option<Routes>,
}

pub fn bench(mut scenes: Vec<PathBuf>, only_counts: bool, common: &Common) -> Result<(), Failure> {
    let started = Instant::now();
    let mut app = common.app()?;
    if scenes.is_empty() {
        let files = &app.supplies().library.files;
        scenes.extend(files.list(QA_SCENES, ".rgs").into_iter().map(PathBuf::from));
    }
    let outcome = window::with_display(|event_loop| {
        app.mime_sound()?;
        app.open_window(event_loop, false)?;
        app.draw(1.0)?;
        let title_ms = (!only_counts).then(|| in_milliseconds(started.elapsed()));
        let openings = openings(&app, &scenes)?;
        let measure = |opening| measure(&mut app, opening, only_counts);
        let reports: Vec<Report> = openings.iter().map(measure).collect::<Result<_, _>>()?;
        // The stock passes come last, so that their memory is in no scene's figures.
        for (opening, mut report) in openings.iter().zip(reports) {
            if let Some(times) = &mut report.times {
                times.compare_with_stock(&mut app, opening)?;
            }
            output::print(serde_json::json!(Report { title_ms, ..report }));
        }
        Ok(())
    });
    outcome.or_else(|no_display| {
        // A bad scene is the first thing to put right.
        openings(&app, &scenes)?.iter().try_for_each(|opening| app.open(opening))?;
        Err::<_, Failure>(no_display.into())
    })?
}

fn openings(app: &App, scenes: &[PathBuf]) -> Result<Vec<Opening>, BadInput> {
    scenes.iter().map(|scene| Ok(Opening::of(scene, app.seed_of(scene)?.unwrap_or(SEED)))).collect()
}

fn measure(app: &mut App, opening: &Opening, only_counts: bool) -> Result<Report, Failure> {
    let times = (!only_counts).then(|| Times::take(app, opening)).transpose()?;
    app.open(opening)?;
    let counts = Counts::take(app)?;
    let routes = city(app).filter(|_| !only_counts).map(Routes::time);
    let scene = opening.scene.display().to_string();
    Ok(Report { scene, title_ms: None, counts, times, routes })
}

/// Plays on until the music and the atlases that the game reads ahead have come.
fn settle(app: &mut App) -> Result<(), Failure> {
    loop {
        app.tick();
        app.draw(1.0)?;
        if !app.is_loading() {
            return Ok(());
        }
    }
}
