//! The desktop game, and QA's commands.

mod bench;
mod check;
mod cli;
mod endure;
mod failure;
mod graphics;
mod heap;
mod input_file;
mod monkey;
mod output;
mod play;
mod profiles;
mod replay;
mod run;
mod start;
mod timing;
mod trek;

use cli::{Cli, Command};
use rules::Seed;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Cli { command, play, common } = Cli::read();
    let outcome = match command {
        None => play::play(play, &common),
        Some(Command::Run(args)) => run::run(args, &common),
        Some(Command::Replay { files, watch: false, .. }) => replay::replay(&files, &common),
        Some(Command::Replay { files, paused, .. }) => replay::watch(&files, paused, &common),
        Some(Command::Check { scenes }) => check::check(scenes),
        Some(Command::Try { scenes, seed }) => check::try_out(&scenes, Seed(seed)),
        Some(Command::Profiles) => profiles::profiles(&common),
        Some(Command::Graphics { scene }) => graphics::graphics(scene, &common),
        Some(Command::Bench { scenes, counts }) => bench::bench(scenes, counts, &common),
        Some(Command::Endure { scenes, minutes, seed }) => {
            endure::endure(scenes, minutes, Seed(seed), &common)
        }
        Some(Command::Trek { scene, districts }) => trek::trek(&scene, districts, &common),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
