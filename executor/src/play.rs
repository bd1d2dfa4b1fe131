use crate::cli::{CORE, Common, PlayArgs};
use crate::failure::Failure;
use crate::output;
use game::shell::window::{self, Flow};
use game::shell::{Opening, Pilot};
use rules::Seed;

pub fn play(args: PlayArgs, common: &Common) -> Result<(), Failure> {
    args.record.as_deref().map(output::require_writable).transpose()?;
    let mut app = common.app()?;
    app.open(Opening {
        scene: args.scene.or(args.override_scene).unwrap_or_else(|| CORE.into()),
        // Small enough for a person to read out, and for JSON to hold exactly.
        seed: Seed(args.seed.unwrap_or_else(|| rand::random::<u32>().into())),
        pilot: Pilot::Player,
        record: args.record.is_some(),
    })?;
    let played = window::play(&mut app, |_, lines| {
        lines.into_iter().for_each(output::print);
        Flow::Continue
    });
    args.record.map(|file| output::write_recording(&file, &app)).transpose()?;
    Ok(played?)
}
