//! What the commands print and write.

use game::assets::BadInput;
use game::shell::{App, Image};
use std::io::Write;
use std::path::Path;

/// Prints a line of results. A reader such as `head` may stop early, which is no fault.
pub fn print(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

/// Fails now if `file` could not be written later, so that no game is played for nothing.
pub fn require_writable(file: &Path) -> Result<(), BadInput> {
    let folder =
        file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    match (file.is_dir(), folder.is_dir()) {
        (true, _) => Err(BadInput::new(file, "it cannot be written: this is a folder")),
        (_, false) => Err(BadInput::new(file, "it cannot be written: its folder is not there")),
        _ if file.extension().is_some_and(|kind| kind == "rgs") => {
            Err(BadInput::new(file, "it is named like a scene, and would replace one"))
        }
        _ => Ok(()),
    }
}

fn write(file: &Path, bytes: &[u8]) -> Result<(), BadInput> {
    std::fs::write(file, bytes)
        .map_err(|error| BadInput::new(file, format!("it cannot be written: {error}")))
}

pub fn write_recording(file: &Path, app: &mut App) -> Result<(), BadInput> {
    match app.take_recording() {
        Some(text) => write(file, text.map_err(|error| BadInput::new(file, error))?.as_bytes()),
        None => {
            eprintln!("warning: {} is not written: no game was played", file.display());
            Ok(())
        }
    }
}

/// Saves before the program ends. A player is warned on the screen; this is for whoever helps them.
pub fn save_all(app: &mut App) {
    app.save_all();
    app.keeper().store.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
}

pub fn write_png(file: &Path, image: &Image) -> Result<(), BadInput> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width, image.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let encoded = encoder.write_header().and_then(|mut writer| writer.write_image_data(&image.rgb));
    encoded.map_err(|error| BadInput::new(file, error))?;
    write(file, &bytes)
}
