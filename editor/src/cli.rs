use crate::edit::{Job, Op, Source};
use clap::error::ErrorKind;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use std::path::PathBuf;

/// Fyrox's editor for Frog City Feast.
#[derive(Parser)]
#[command(name = "editor", version, args_conflicts_with_subcommands = true)]
struct Cli {
    /// The scene to open
    #[arg(default_value = "scenes/city/core.rgs")]
    scene: PathBuf,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print a line for each node: its name, place, scripts and changed fields
    Dump { scene: PathBuf },
    /// Change a scene with no display. Changes apply in order, and either all do or none
    Edit(Edit),
    /// Open scenes in the editor with no window, and save them; every scene and prefab by default
    Resave {
        #[arg(value_name = "SCENE")]
        scenes: Vec<PathBuf>,
    },
}

#[derive(Args)]
struct Edit {
    scene: PathBuf,
    /// Write here, and leave SCENE as it is
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Set a field of a node or of one of its scripts. NODE is a unique name or a path
    #[arg(long, num_args = 3, value_names = ["NODE", "FIELD", "VALUE"], allow_hyphen_values = true)]
    set: Vec<String>,
    /// Move a node to a point of the world, in game units
    #[arg(long, num_args = 3, value_names = ["NODE", "X", "Y"], allow_hyphen_values = true)]
    r#move: Vec<String>,
    /// Remove a node and its children
    #[arg(long, value_name = "NODE")]
    remove: Vec<String>,
    /// Add an instance of a prefab
    #[arg(long, num_args = 4, value_names = ["PREFAB", "NAME", "X", "Y"], allow_hyphen_values = true)]
    add: Vec<String>,
    /// Apply a RON list of operations
    #[arg(long, value_name = "FILE.ron")]
    ops: Vec<String>,
}

pub enum Request {
    Open(PathBuf),
    Dump(PathBuf),
    Edit(Job),
    Resave(Vec<PathBuf>),
}

/// Reads the command line, or exits with a message.
pub fn parse() -> Request {
    let matches = Cli::command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match (cli.command, matches.subcommand()) {
        (Some(Command::Edit(edit)), Some((_, matches))) => {
            let changes = changes_in_order(&edit, matches);
            Request::Edit(Job { scene: edit.scene, out: edit.out, changes })
        }
        (Some(Command::Dump { scene }), _) => Request::Dump(scene),
        (Some(Command::Resave { scenes }), _) => Request::Resave(scenes),
        _ => Request::Open(cli.scene),
    }
}

/// clap gathers each flag's values apart, so their places on the command line restore the order.
fn changes_in_order(edit: &Edit, matches: &ArgMatches) -> Vec<Source> {
    let mut changes: Vec<(usize, Source)> = Vec::new();
    let mut gather =
        |flag: &str, values: &[String], count: usize, read: fn(&[String]) -> Source| {
            let places = matches.indices_of(flag).into_iter().flatten().step_by(count);
            changes.extend(places.zip(values.chunks_exact(count).map(read)));
        };
    gather("set", &edit.set, 3, |v| {
        Source::Flag(Op::Set(v[0].clone(), v[1].clone(), v[2].clone()))
    });
    gather("move", &edit.r#move, 3, |v| {
        Source::Flag(Op::Move(v[0].clone(), number(&v[1]), number(&v[2])))
    });
    gather("remove", &edit.remove, 1, |v| Source::Flag(Op::Remove(v[0].clone())));
    gather("add", &edit.add, 4, |v| {
        Source::Flag(Op::Add(v[0].clone(), v[1].clone(), number(&v[2]), number(&v[3])))
    });
    gather("ops", &edit.ops, 1, |v| Source::File(v[0].clone().into()));
    changes.sort_by_key(|(place, _)| *place);
    changes.into_iter().map(|(_, change)| change).collect()
}

fn number(text: &str) -> f32 {
    text.parse().unwrap_or_else(|_| {
        Cli::command().error(ErrorKind::InvalidValue, format!("\"{text}\" is not a number")).exit()
    })
}
