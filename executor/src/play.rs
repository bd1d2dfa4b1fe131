use crate::cli::{Common, PlayArgs};
use crate::failure::Failure;
use crate::output;
use game::assets::Watch;
use game::shell::window::{self, Flow};
use game::shell::{Opening, Pilot};
use rules::Seed;

pub fn play(args: PlayArgs, common: &Common) -> Result<(), Failure> {
    args.record.as_deref().map(output::require_writable).transpose()?;
    // Small enough for a person to read out, and for JSON to hold exactly.
    let seed = Seed(args.seed.unwrap_or_else(|| rand::random::<u32>().into()));
    let mut app = common.players_app(seed)?;
    if args.qa {
        app.offer_qa_menu();
    }
    app.record_games(args.record.is_some());
    let (setup, skip_to) = (args.start.setup(), args.start.skip_to());
    let city = (args.tutorial || args.start.are_given()).then(|| Opening::CITY.into());
    let mut saves = None;
    if let Some(scene) = args.scene.or(args.override_scene).or(city) {
        saves = Some(Watch::start(app.supplies().library.files.clone(), Some(scene.clone())));
        // The editor's Play button must not touch a designer's own saved game or best score.
        let pilot = if common.save_dir.is_some() { Pilot::Player } else { Pilot::Trial };
        let (record, tutorial) = (args.record.is_some(), args.tutorial);
        let seed = args.seed.map(Seed).or(app.seed_of(&scene)?).unwrap_or(seed);
        app.open(&Opening { setup, pilot, record, tutorial, skip_to, ..Opening::of(scene, seed) })?;
    } else {
        app.read_city_ahead();
    }
    // With no display nothing was played, and nothing must be saved over a real game.
    window::play(&mut app, common.shape(args.fullscreen), |app, mut lines| {
        lines.extend(saves.as_ref().is_some_and(Watch::has_news).then(|| app.reload()));
        lines.into_iter().for_each(output::print);
        Flow::Continue
    })?;
    output::save_all(&mut app);
    args.record.map(|file| output::write_recording(&file, &mut app)).transpose()?;
    Ok(())
}
