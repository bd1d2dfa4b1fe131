use bake::{BakedAtlas, Project, SheetOptions};
use clap::{Parser, Subcommand};
use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const STALE: u8 = 1;
const REFUSED: u8 = 2;

/// Bakes the SVG files in data/art into data/atlases, and the scores in data/scores into data/audio
#[derive(Parser)]
struct Arguments {
    /// The project's folder
    #[arg(long, global = true, default_value = ".", value_name = "DIR")]
    root: PathBuf,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Ends with status 1 if the art or a score has changed since the last bake
    Check,
    /// Bakes data/icon/icon.svg for the desktop and the App Store
    Icon,
    /// Draws a contact sheet of some pictures, as they are baked
    Sheet {
        /// The PNG file to write
        #[arg(value_parser = png_file)]
        out: PathBuf,
        /// SVG files, or folders of them
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        options: SheetOptions,
    },
}

/// With the output left out, the sheet would be written over the first source.
fn png_file(name: &str) -> Result<PathBuf, &'static str> {
    name.ends_with(".png").then(|| name.into()).ok_or("the sheet's name must end in .png")
}

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|faults| {
        eprintln!("{faults}");
        ExitCode::from(REFUSED)
    })
}

fn run(arguments: Arguments) -> Result<ExitCode, Box<dyn Error>> {
    let project = Project::at(&arguments.root);
    let lines = match arguments.command {
        None => {
            let mut lines: Vec<String> = project.bake()?.iter().map(describe_atlas).collect();
            if has_stale_sound(&arguments.root) {
                lines.push(bake_sound::bake(&arguments.root)?.to_string());
            }
            lines.extend(lines.is_empty().then(|| "Nothing has changed.".to_owned()));
            lines
        }
        Some(Command::Check) if project.is_fresh()? && !has_stale_sound(&arguments.root) => {
            vec!["The baked files are fresh.".to_owned()]
        }
        Some(Command::Check) => {
            eprintln!("The baked files are stale. Run ./dev bake");
            return Ok(ExitCode::from(STALE));
        }
        Some(Command::Icon) => project.icon()?,
        Some(Command::Sheet { out, paths, options }) => {
            (1..).zip(project.sheet(&out, &paths, &options)?).map(describe_row).collect()
        }
    };
    // The work is done even if nobody reads to the end, as in `bake | head`.
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
    Ok(ExitCode::SUCCESS)
}

fn has_stale_sound(root: &Path) -> bool {
    root.join("data/scores").exists() && !bake_sound::is_fresh(root)
}

fn describe_atlas(baked: &BakedAtlas) -> String {
    format!(
        "{}: {}x{}, {:.0}% full, {} pictures, {} kB",
        baked.atlas.name,
        baked.atlas.width,
        baked.atlas.height,
        100.0 * baked.fill,
        baked.pictures.len(),
        baked.png.len().div_ceil(1000),
    )
}

fn describe_row((number, files): (u32, Vec<PathBuf>)) -> String {
    let names: Vec<_> = files.iter().filter_map(|file| file.file_stem()?.to_str()).collect();
    format!("row {number}: {}", names.join(", "))
}
