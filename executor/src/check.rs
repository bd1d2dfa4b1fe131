use crate::cli::Common;
use crate::failure::Failure;
use crate::output;
use std::path::PathBuf;

pub fn check(mut scenes: Vec<PathBuf>, common: &Common) -> Result<(), Failure> {
    let app = common.app()?;
    let supplies = app.supplies();
    if scenes.is_empty() {
        scenes
            .extend(supplies.library.files.list("scenes/", ".rgs").into_iter().map(PathBuf::from));
    }
    let (mut found, mut unreadable) = (0, Vec::new());
    for scene in &scenes {
        match game::shell::check(supplies, scene) {
            Ok(problems) if problems.is_empty() => {
                output::print(format_args!("{}: ok", scene.display()))
            }
            Ok(problems) => {
                found += problems.len();
                let prefix = format!("{}: ", scene.display());
                for problem in problems.iter().map(ToString::to_string) {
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
