use crate::cli::{BotKind, Common, RunArgs};
use crate::failure::Failure;
use crate::input_file::{InputFile, Next};
use crate::monkey::Monkey;
use crate::output;
use game::assets::BadInput;
use game::shell::{App, Opening, Pilot, log, window};
use rules::{Seed, TICKS_PER_SECOND};
use std::path::Path;

/// A bot whose work never runs out gets a minute, without `--ticks`.
const ONE_MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;

/// Whose hands are on the screen.
enum Hands {
    None,
    File(InputFile),
    Monkey(Monkey),
}

pub fn run(args: RunArgs, common: &Common) -> Result<(), Failure> {
    let mut app = common.app()?;
    let seed = args.seed.map(Seed).or(app.seed_of(&args.scene)?).unwrap_or(Seed(0));
    let pilot = match args.bot {
        Some(BotKind::Expert) => Pilot::Expert,
        Some(BotKind::Rambler) => Pilot::Rambler,
        Some(BotKind::Explorer) => Pilot::Explorer,
        Some(BotKind::Monkey) | None => Pilot::Player,
    };
    let opening = Opening {
        setup: args.start.setup(),
        pilot,
        record: args.record.is_some(),
        tutorial: args.tutorial,
        skip_to: args.start.skip_to(),
        ..Opening::of(&args.scene, seed)
    };
    if !args.carry_on {
        app.open(&opening)?;
    } else if !app.carry_on(&opening)? {
        output::save_all(&mut app);
        return Err(BadInput::new(
            common.save_dir.clone().unwrap_or_default(),
            "it holds no game to continue",
        )
        .into());
    }
    let (hands, default_ticks) = match (&args.input, args.bot) {
        (Some(file), _) => (Hands::File(InputFile::read(file, &app)?), u64::MAX),
        (None, Some(BotKind::Monkey)) => (Hands::Monkey(Monkey::new(seed)), ONE_MINUTE),
        (None, Some(BotKind::Expert | BotKind::Explorer)) => (Hands::None, u64::MAX),
        (None, Some(BotKind::Rambler)) => (Hands::None, ONE_MINUTE),
        (None, None) => (Hands::None, 0),
    };
    let mut shots: Vec<&Path> = args.shot.as_deref().into_iter().collect();
    if let Hands::File(file) = &hands {
        shots.extend(file.shots());
    }
    shots.iter().copied().chain(args.record.as_deref()).try_for_each(output::require_writable)?;
    let ticks = args.ticks.unwrap_or(default_ticks);
    if shots.is_empty() {
        return app.guarded(|app| play(app, hands, ticks, &args));
    }
    window::with_display(|event_loop| {
        app.open_window(event_loop, false)?;
        app.guarded(|app| play(app, hands, ticks, &args))
    })?
}

fn play(
    app: &mut App,
    mut hands: Hands,
    mut ticks_left: u64,
    args: &RunArgs,
) -> Result<(), Failure> {
    while ticks_left > 0 && !app.is_over() {
        match &mut hands {
            Hands::None => {}
            Hands::Monkey(monkey) => monkey.meddle(app),
            Hands::File(file) => match file.advance(app)? {
                Next::Tick => {}
                Next::Shot(file) => {
                    output::write_png(&file, &app.photograph()?)?;
                    continue;
                }
                Next::Done => break,
            },
        }
        app.tick().0.into_iter().for_each(output::print);
        ticks_left -= 1;
    }
    output::save_all(app);
    // The steps after a game's end are not played, but their pictures are still taken.
    if let (Hands::File(file), true) = (&hands, app.is_over()) {
        for file in file.shots() {
            output::write_png(file, &app.photograph()?)?;
        }
    }
    if let Some(file) = &args.record {
        output::write_recording(file, app)?;
    }
    if let Some(file) = &args.shot {
        output::write_png(file, &app.photograph()?)?;
    }
    app.progress()
        .into_iter()
        .for_each(|(tick, progress)| output::print(log::end(tick, &progress)));
    Ok(())
}
