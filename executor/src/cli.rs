//! The command line. QA's scripts depend on these names: add freely, and never rename.

use clap::{Args, Parser, Subcommand, ValueEnum};
use game::assets::{BadInput, Files, find_checkout};
use game::shell::{App, Viewport};
use std::ops::RangeInclusive;
use std::path::PathBuf;

pub const CORE: &str = "scenes/city/core.rgs";
const SIDES: RangeInclusive<u32> = 240..=8192;

/// Frog City Feast. With no command, plays in a window.
#[derive(Parser)]
#[command(name = "frog-city-feast", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a scene as fast as possible, and print its events
    Run(RunArgs),
    /// Check recordings, and name the first tick that differs
    Replay {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Show one in a window
        #[arg(long)]
        watch: bool,
    },
    /// Check levels; all of them by default
    Check {
        #[arg(value_name = "SCENE")]
        scenes: Vec<PathBuf>,
    },
    /// Measure scenes, and print a line of JSON for each; those in scenes/qa by default
    Bench {
        #[arg(value_name = "SCENE")]
        scenes: Vec<PathBuf>,
    },
}

#[derive(Args)]
pub struct PlayArgs {
    /// The scene to play
    pub scene: Option<PathBuf>,
    /// The same as SCENE; the editor's Play button passes it
    #[arg(long, value_name = "SCENE", conflicts_with = "scene")]
    pub override_scene: Option<PathBuf>,
    /// The seed [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write a recording when the window closes
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct RunArgs {
    pub scene: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// A RON list of touches and keys
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    pub input: Option<PathBuf>,
    #[arg(long)]
    pub bot: Option<BotKind>,
    /// Stop after this many ticks
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// Write a recording
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Save the last frame; this needs a display
    #[arg(long, value_name = "FILE.png")]
    pub shot: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum BotKind {
    /// Plays to win, with the commands that a player has
    Expert,
    /// Sends random touches, keys, suspends and resumes
    Monkey,
}

#[derive(Args)]
pub struct Common {
    /// The window's size in pixels
    #[arg(long, global = true, value_name = "WxH", default_value = "1280x960", value_parser = size)]
    pub size: Viewport,
}

impl Common {
    pub fn app(&self) -> Result<App, BadInput> {
        App::new(Files::new(find_checkout(), bundle::files()), self.size)
    }
}

fn size(text: &str) -> Result<Viewport, String> {
    let side = |side: &str| side.parse().ok().filter(|side| SIDES.contains(side));
    text.split_once(['x', 'X'])
        .and_then(|(width, height)| Some(Viewport::new(side(width)?, side(height)?)))
        .ok_or_else(|| {
            format!(
                "give a width and a height from {} to {}, such as 1280x960",
                SIDES.start(),
                SIDES.end()
            )
        })
}
