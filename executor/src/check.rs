//! The commands that judge levels.

use crate::cli;
use crate::failure::Failure;
use crate::output;
use game::authoring::Examiner;
use game::shell::Supplies;
use rules::Seed;
use std::path::PathBuf;

pub fn check(mut scenes: Vec<PathBuf>) -> Result<(), Failure> {
    let (supplies, _) = Supplies::load(cli::files())?;
    let examiner = Examiner::new(&supplies);
    if scenes.is_empty() {
        scenes
            .extend(supplies.library.files.list("scenes/", ".rgs").into_iter().map(PathBuf::from));
    }
    let (mut found, mut unreadable) = (0, Vec::new());
    for scene in &scenes {
        match examiner.findings(scene) {
            Ok(problems) if problems.is_empty() => {
                output::print(format_args!("{}: ok", scene.display()))
            }
            Ok(problems) => {
                found += problems.len();
                let prefix = format!("{}: ", scene.display());
                for problem in problems.iter().map(|finding| finding.problem.to_string()) {
                    // A piece of a level names its own file, which may be this one.
                    let problem = problem.strip_prefix(&prefix).unwrap_or(&problem);
                    output::print(format_args!("{prefix}{problem}"));
                }
            }
            Err(error) => unreadable.push(error),
        }
    }
    match unreadable.pop() {
        Some(last) => {
            unreadable.iter().for_each(|error| eprintln!("error: {error}"));
            Err(last.into())
        }
        None if found > 0 => Err(Failure::Found(format!("problems found: {found}"))),
        None => Ok(()),
    }
}

pub fn try_out(scenes: &[PathBuf], seed: Seed) -> Result<(), Failure> {
    let (supplies, _) = Supplies::load(cli::files())?;
    let (examiner, mut failed) = (Examiner::new(&supplies), 0);
    for scene in scenes {
        let verdict = examiner.trial(scene, seed)?;
        output::print(format_args!("{}: {}", scene.display(), verdict.summary));
        failed += usize::from(!verdict.finished);
    }
    match failed {
        0 => Ok(()),
        _ => Err(Failure::Found(format!("levels that the expert did not finish: {failed}"))),
    }
}
