//! Fyrox's editor with the game's nodes and scripts, and two ways to work on a scene without it.

mod cli;
mod dump;
mod edit;
mod fields;
mod nodes;
mod window;

use game::assets::{BadInput, Files, Library, find_checkout};
use std::io::Write;
use std::process::ExitCode;

/// The status for bad input, as the game's own commands give it.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match run(cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn run(request: cli::Request) -> Result<(), BadInput> {
    let files = Files::new(find_checkout(), bundle::files());
    let (library, engine) = Library::start_engine(files, Default::default())?;
    let constructors = &engine.serialization_context;
    match request {
        cli::Request::Open(scene) => window::open(&library, &scene),
        cli::Request::Dump(scene) => {
            let outline = dump::outline(&library.scene(&scene)?, &library, constructors);
            // A reader such as `head` may stop early, which is no fault.
            let _ = std::io::stdout().write_all(outline.as_bytes());
            Ok(())
        }
        cli::Request::Edit(job) => edit::run(job, &library, constructors),
    }
}
