use crate::cli::Common;
use crate::failure::Failure;
use crate::output;
use game::assets::BadInput;
use game::shell::window::{self, Flow};
use game::shell::{App, Opening, Pilot};
use rules::recording::{Mismatch, scene_of, setup_of};
use std::path::{Path, PathBuf};

pub fn watch(files: &[PathBuf], is_paused: bool, common: &Common) -> Result<(), Failure> {
    if let [_, second, ..] = files {
        return Err(BadInput::new(second, "--watch shows one recording at a time").into());
    }
    judge(files, common, |app| {
        app.watch(is_paused);
        let flow = |app: &mut App, _| if app.is_watch_over() { Flow::Stop } else { Flow::Continue };
        Ok(window::play(app, common.shape(false), flow)?)
    })
}

pub fn replay(files: &[PathBuf], common: &Common) -> Result<(), Failure> {
    judge(files, common, |app| {
        while !app.is_over() {
            app.tick();
        }
        Ok(())
    })
}

fn judge(
    files: &[PathBuf],
    common: &Common,
    play: impl Fn(&mut App) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut app = common.app()?;
    let mut failed = 0;
    for file in files {
        open(&mut app, file)?;
        play(&mut app)?;
        failed += usize::from(!report(&app, file));
    }
    match failed {
        0 => Ok(()),
        _ => Err(Failure::Found(format!("recordings that differ: {failed}"))),
    }
}

fn open(app: &mut App, file: &Path) -> Result<(), BadInput> {
    let bytes = app.supplies().library.files.read_named(file)?;
    let scene = scene_of(&bytes).map_err(|error| BadInput::new(file, error))?;
    let opening = Opening {
        setup: setup_of(&bytes).map_err(|error| BadInput::new(file, error))?,
        pilot: Pilot::Replay(file.to_owned(), bytes),
        ..Opening::of(scene, Default::default())
    };
    app.open(&opening).map_err(|error| match Path::new(&error.file) == file {
        true => error,
        false => BadInput::new(file, format!("its scene cannot be opened: {error}")),
    })
}

/// Prints the verdict, and gives whether the replay matched. A changed level is mentioned, and
/// fails the replay only if play differs too.
fn report(app: &App, file: &Path) -> bool {
    let Some(run) = app.play().map(|play| play.run()) else { return false };
    let matched = !run.mismatches().iter().any(|mismatch| matches!(mismatch, Mismatch::State(_)));
    let progress = run.progress();
    let verdict = matched.then(|| format!("ok, {} ticks, hash {}", progress.tick, progress.hash));
    let remarks: Vec<String> =
        verdict.into_iter().chain(run.mismatches().iter().rev().map(Mismatch::to_string)).collect();
    output::print(format_args!("{}: {}", file.display(), remarks.join("; ")));
    matched
}
