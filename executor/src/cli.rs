//! The command line. QA's scripts depend on these names: add freely, and never rename.

use crate::heap;
use crate::start::StartArgs;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum, value_parser};
use game::assets::{BadInput, Files, find_checkout};
use game::shell::window::Shape;
use game::shell::{App, Meter, Opening, REPORTS, Viewport};
use rules::{Rect, Seed, Vec2};
use saves::Store;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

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
        /// Begin it held, at its first tick
        #[arg(long, requires = "watch")]
        paused: bool,
    },
    /// Check levels; all of them by default
    Check {
        #[arg(value_name = "SCENE")]
        scenes: Vec<PathBuf>,
    },
    /// Let the expert play levels with the rules alone, and say whether it finishes each
    Try {
        #[arg(required = true, value_name = "SCENE")]
        scenes: Vec<PathBuf>,
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
    /// Load the save as the game does, and print it as JSON with a list of warnings
    Profiles,
    /// Draw a frame, and print the OpenGL that it got and the kinds of target that it made, as JSON
    Graphics {
        /// [default: the title]
        scene: Option<PathBuf>,
    },
    /// Measure scenes, and print a line of JSON for each; those in scenes/qa by default
    Bench {
        #[arg(value_name = "SCENE")]
        scenes: Vec<PathBuf>,
        /// Give only what is counted, which is quick and the same on every machine
        #[arg(long)]
        counts: bool,
    },
    /// Let the monkey loose in games and the menus round them, and say what breaks
    Endure {
        /// [default: each of the four games]
        #[arg(value_name = "SCENE")]
        scenes: Vec<PathBuf>,
        /// Game time in each
        #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u64).range(1..=100_000))]
        minutes: u64,
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
    /// Measure a walk through the endless city against one ten times as long
    Trek {
        #[arg(default_value = Opening::CITY)]
        scene: PathBuf,
        /// The length of the shorter walk
        #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(i32).range(1..=10_000))]
        districts: i32,
    },
}

#[derive(Args)]
pub struct PlayArgs {
    /// The scene to play at once [default: the title]
    pub scene: Option<PathBuf>,
    /// The same as SCENE; the editor's Play button passes it
    #[arg(long, value_name = "SCENE", conflicts_with = "scene")]
    pub override_scene: Option<PathBuf>,
    /// The seed [default: the scene's own, or else a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Begin SCENE, or else the city, with its tutorial
    #[arg(long)]
    pub tutorial: bool,
    /// Fill the screen; F11 changes this
    #[arg(long)]
    pub fullscreen: bool,
    /// List QA's scenes on the title
    #[arg(long)]
    pub qa: bool,
    /// Write a whole recording when the window closes
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub start: StartArgs,
}

#[derive(Args)]
pub struct RunArgs {
    pub scene: PathBuf,
    #[command(flatten)]
    pub start: StartArgs,
    /// [default: the scene's own, or else 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A RON list of touches and keys
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    pub input: Option<PathBuf>,
    #[arg(long)]
    pub bot: Option<BotKind>,
    /// Carry on the saved game in --save-dir, where a new one would start
    #[arg(long = "continue", requires = "save_dir", conflicts_with_all = ["seed", "StartArgs"])]
    pub carry_on: bool,
    /// Begin with the tutorial
    #[arg(long, conflicts_with = "carry_on")]
    pub tutorial: bool,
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
    /// Walks east for ever, and eats a part of a building in each district
    Rambler,
    /// Plays the city at a new player's pace and aim
    Explorer,
}

#[derive(Args)]
pub struct Common {
    /// The window's size in pixels [default: 1280x960, and in a window as suits the display]
    #[arg(long, global = true, value_name = "WxH", value_parser = size)]
    size: Option<Viewport>,
    /// Pixels at each edge that controls keep out of, as on a tablet
    #[arg(long, global = true, value_name = "TOP,RIGHT,BOTTOM,LEFT", value_parser = insets)]
    insets: Option<[u16; 4]>,
    /// The folder of save.ron [default: the player's own for play and profiles, else none]
    #[arg(long, global = true, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// In a window, show the frame time, the counts and the memory
    #[arg(long, global = true)]
    perf: bool,
    /// In a window, count every frame as one Nth of a second, however long it takes
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u32).range(1..=1000))]
    fps: Option<u32>,
}

pub fn files() -> Files {
    Files::new(find_checkout(), bundle::files())
}

impl Common {
    /// An app for a QA command, which touches a save only if it is given a folder.
    pub fn app(&self) -> Result<App, BadInput> {
        self.app_in(self.save_dir.clone(), Seed(0))
    }

    pub fn players_app(&self, next_seed: Seed) -> Result<App, BadInput> {
        self.app_in(self.players_folder(), next_seed)
    }

    fn app_in(&self, folder: Option<PathBuf>, next_seed: Seed) -> Result<App, BadInput> {
        let mut app = App::new(files(), open_store(folder.clone())?, self.viewport(), next_seed)?;
        folder.into_iter().for_each(|folder| app.keep_reports_in(folder.join(REPORTS)));
        if self.perf {
            app.show_meter(Meter::new(Some(heap::bytes_in_use)));
        }
        Ok(app)
    }

    fn players_folder(&self) -> Option<PathBuf> {
        self.save_dir.clone().or_else(saves::default_folder)
    }

    pub fn viewport(&self) -> Viewport {
        let window = self.size.unwrap_or(Viewport::new(1280, 960));
        let [top, right, bottom, left] = self.insets.unwrap_or_default().map(f32::from);
        window.with_safe_area(Rect {
            min: Vec2::new(left, top),
            max: window.pixels() - Vec2::new(right, bottom),
        })
    }

    pub fn shape(&self, is_full_screen: bool) -> Shape {
        let fixed_frame = self.fps.map(|fps| Duration::from_secs(1) / fps);
        Shape { is_exact: self.size.is_some(), is_full_screen, fixed_frame }
    }

    pub fn players_store(&self) -> Result<Store, BadInput> {
        open_store(self.players_folder())
    }
}

fn open_store(folder: Option<PathBuf>) -> Result<Store, BadInput> {
    match folder {
        Some(folder) if folder.is_file() => {
            Err(BadInput::new(folder, "this is a file, not a folder"))
        }
        Some(folder) => Ok(Store::open(folder)),
        None => Ok(Store::in_memory()),
    }
}

impl Cli {
    /// Reads the command line, or exits with a message.
    pub fn read() -> Self {
        let cli = Self::parse();
        let PlayArgs { scene, override_scene, seed, tutorial, fullscreen, qa, record, start } =
            &cli.play;
        if cli.command.is_some()
            && (scene.is_some()
                || override_scene.is_some()
                || seed.is_some()
                || record.is_some()
                || start.are_given()
                || *tutorial
                || *fullscreen
                || *qa)
        {
            Self::command()
                .error(
                    ErrorKind::ArgumentConflict,
                    "put SCENE and the flags for it after the command; --fullscreen and --qa take none",
                )
                .exit();
        }
        let viewport = cli.common.viewport();
        let (safe, whole) = (viewport.safe().size(), viewport.whole().size());
        if safe.x < whole.x / 2.0 || safe.y < whole.y / 2.0 {
            Self::command()
                .error(ErrorKind::ValueValidation, "--insets must leave half of the window")
                .exit();
        }
        cli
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

fn insets(text: &str) -> Result<[u16; 4], &'static str> {
    let numbers: Option<Vec<u16>> = text.split(',').map(|side| side.trim().parse().ok()).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or("give four whole numbers, such as 0,0,40,0")
}
