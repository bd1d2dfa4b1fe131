//! A designer's round: save in the real editor, play from here, and see a save taken in.

use tests::{CAMPAIGN, CORE, Desk, Display, FOREST, Scratch, WORKSHOP, read, scenes_under};

const CITY: &str = "scenes/templates/city.rgs";
const ARENA: &str = "scenes/templates/arena.rgs";

/// A scene whose bytes are as they were cannot play differently, so of those only the four games' are played.
#[test]
fn every_scene_plays_the_same_after_a_save_in_the_real_editor_and_a_second_changes_no_byte() {
    resave_all_and_replay(|scene| [CORE, WORKSHOP, FOREST, CAMPAIGN].contains(&scene));
}

#[test]
#[ignore = "./dev soak runs it"]
fn so_does_each_of_the_others() {
    resave_all_and_replay(|_| true);
}

fn resave_all_and_replay(is_played_anyway: fn(&str) -> bool) {
    let desk = Desk::default();
    let (scratch, scenes) = (Scratch::new(&desk), scenes_under("scenes"));
    let prefabs = ["targets/street_donut", "wildlife/fox", "arenas/hero", "houses/mint_house"];
    let prefabs = prefabs.map(|name| format!("data/prefabs/{name}.rgs"));
    let resave = |files: &[&String]| {
        let before: Vec<String> = files.iter().map(|file| scratch.read(file)).collect();
        // A mark that only a real save removes.
        files.iter().for_each(|file| scratch.write(file, &(scratch.read(file) + "\n\n")));
        let args = ["resave"].into_iter().chain(files.iter().map(|file| file.as_str()));
        scratch.editor(&args.collect::<Vec<_>>()).patient().succeeds();
        let changed = files.iter().zip(before).filter(|(file, text)| scratch.read(file) != *text);
        changed.map(|(&file, _)| file.clone()).collect::<Vec<String>>()
    };
    // Any other is as it was, so a second save would have the same to work on.
    let changed = resave(&scenes.iter().chain(&prefabs).collect::<Vec<_>>());
    let again: Vec<&String> = changed.iter().chain(&prefabs).collect();
    assert_eq!(resave(&again), [""; 0]);

    let mut scenes = scenes;
    scenes.retain(|scene| is_played_anyway(scene) || changed.contains(scene));
    let recordings = scenes.iter().map(|scene| {
        let recording = desk.path("game.ron");
        desk.game(&["run", scene, "--bot", "expert", "--ticks", "120", "--record", &recording])
            .succeeds();
        recording
    });
    let recordings: Vec<String> = recordings.collect();
    let replay: Vec<&str> =
        ["replay"].into_iter().chain(recordings.iter().map(String::as_str)).collect();
    let verdicts = scratch.game(&replay).patient().succeeds().stdout;
    assert_eq!(verdicts.matches(": ok, ").count(), scenes.len());
    assert!(!verdicts.contains("has changed"), "{verdicts}");
}

#[test]
fn copies_of_an_arena_keep_their_own_tiles_and_painting_one_reaches_its_campaign() {
    let desk = Desk::default();
    let scratch = Scratch::new(&desk);
    let edit = |args: &[&str], ops: &str| {
        scratch.editor(&[&["edit"], args, &["--ops", &desk.list(ops)]].concat())
    };
    let (first, second, both) = ("scenes/first.rgs", "scenes/second.rgs", "scenes/both.rgs");
    edit(&[ARENA, "--out", first], r#"Set("New Arena", "id", "first")"#).succeeds();
    edit(&[ARENA, "--out", second], r#"Set("New Arena", "id", "second")"#).succeeds();
    let campaign = format!(
        r#"Create(Pivot, "Both"), Attach(".", "Chapter"), Add("{first}", "First", 0, 0), Add("{second}", "Second", 4000, 0)"#
    );
    edit(&[both], &campaign).succeeds();
    scratch.game(&["check", both]).succeeds();
    let wall = "(21, -1), (21, -10), Some((0, 0, 0, -1))";
    edit(&[both], &format!(r#"Paint("Second/Tiles", {wall})"#)).refuses(&["paint them there"]);
    edit(&[second], &format!(r#"Paint("Tiles", {wall})"#)).succeeds();
    let problems = scratch.game(&["check", both]).finds(&["Second", "Door"]).stdout;
    assert!(!problems.contains("First"), "{problems}");
}

#[test]
fn a_backslash_in_a_name_is_still_one_after_a_save() {
    let desk = Desk::default();
    let scratch = Scratch::new(&desk);
    scratch.write(CITY, &read(CITY).replace(r#""Lawn""#, r#""Lawn \ Green""#));
    scratch.editor(&["resave", CITY, CITY]).succeeds();
    let dump = scratch.editor(&["dump", CITY]).succeeds().stdout.replace('\u{200b}', "");
    assert!(dump.contains(r"Lawn \ Green"), "{dump}");
}

#[test]
fn a_city_is_played_from_a_point_with_a_size_an_hour_and_powers() {
    let desk = Desk::default();
    let (recording, steps) = (desk.path("here.ron"), desk.list(r#"Wait(5), Key("W"), Wait(5)"#));
    let start = ["--at", "-900,-20", "--tier", "large", "--clock", "0.9", "--power", "long_tongue"];
    let args =
        [&["run", CORE, "--input", &steps, "--record", &recording], start.as_slice()].concat();
    let log = desk.game(&args).succeeds().log();
    let step = log.only("move");
    assert!((step["x"].as_f64().unwrap() + 900.0).abs() < 60.0, "{step:?}");
    assert!((step["y"].as_f64().unwrap() + 20.0).abs() < 60.0, "{step:?}");
    assert!(log.texts("city_event", "name").contains(&"oddities"), "{log:?}");
    assert!(desk.game(&["replay", &recording]).succeeds().stdout.contains(log.end().text("hash")));

    // A Large frog's tongue reaches 650, and a long one 1.4 times that, for 30 seconds.
    let yard = desk.yard(r#"Add("data/prefabs/targets/park_chair.rgs", "Park Chair", 0, -850)"#);
    let shoot = desk.list(r#"Wait(5), Key("Space"), Wait(1800)"#);
    let with = |flags: &[&str]| {
        desk.game(&[&["run", &yard, "--input", &shoot], flags].concat()).succeeds().log()
    };
    let log = with(&["--tier", "large", "--power", "long_tongue"]);
    assert!(log.has("swallow") && log.only("power_end")["tick"] == 1800, "{log:?}");
    assert!(!with(&["--tier", "large"]).has("swallow"));
    assert!(!with(&["--power", "long_tongue"]).has("swallow"));
}

#[test]
fn an_arena_is_played_from_the_ground_under_a_point() {
    let desk = Desk::default();
    let jump = desk.list(r#"Wait(30), Key("Space"), Wait(5)"#);
    let log = desk.game(&["run", ARENA, "--at", "480,100", "--input", &jump]).succeeds().log();
    let at = log.only("jump");
    assert_eq!((at["x"].as_f64().unwrap(), at["y"].as_f64().unwrap().round()), (7.5, 10.0));
}

#[test]
fn a_start_that_makes_no_sense_is_refused() {
    let desk = Desk::default();
    for (flag, value) in
        [("--at", "NaN,0"), ("--at", "3"), ("--tier", "vast"), ("--clock", "25"), ("--power", "x")]
    {
        desk.game(&["run", CITY, flag, value]).refuses(&[flag, value, "give"]);
    }
}

#[test]
fn the_expert_says_whether_a_level_can_be_finished() {
    let desk = Desk::default();
    let tried = desk.game(&["try", CITY, ARENA]).succeeds().stdout;
    assert!(tried.contains("ate all") && tried.contains("cleared it"), "{tried}");
    let spoilt = desk.edited(CITY, &["--move", "Park Chair", "9000", "0"]);
    desk.game(&["try", &spoilt]).finds(&[&spoilt, "It left Park Chair."]);
}

#[test]
fn the_running_game_takes_in_a_save_and_outlives_a_bad_one() {
    let (desk, display) = (Desk::default(), Display::start());
    let scratch = Scratch::new(&desk);
    let saves = desk.folder("saves");
    let mut game =
        scratch.game(&[CITY, "--size", "640x480", "--save-dir", &saves]).on(&display).start();
    display.focus(&mut game);
    let mut reloads = 0;
    let mut save = |game: &mut tests::Process, change: &dyn Fn()| {
        change();
        reloads += 1;
        let log = game.until_events("reload", reloads);
        let event = log.all("reload")[reloads - 1];
        (event["ok"] == true, event["cause"].to_string())
    };
    let edit = |flags: &[&str]| drop(scratch.editor(&[&["edit", CITY], flags].concat()).succeeds());

    assert!(save(&mut game, &|| edit(&["--set", "Street Donut", "value", "77"])).0);
    let bad = save(&mut game, &|| edit(&["--remove", "Tongue"]));
    assert!(!bad.0 && bad.1.contains("Tongue script is required"), "{bad:?}");
    game.until("a swallow", |so_far| {
        display.xdotool("key space sleep 0.2");
        so_far.log().has("swallow").then_some(())
    });

    let tuning = "data/tuning/city.ron";
    let bad = save(&mut game, &|| scratch.write(tuning, "(tiers: oops"));
    assert!(!bad.0 && bad.1.contains(tuning), "{bad:?}");
    let good = save(&mut game, &|| {
        scratch.write(tuning, &read(tuning).replace("growth: 100,", "growth: 50,"))
    });
    assert!(!good.0, "the scene is still broken");
    assert!(save(&mut game, &|| scratch.write(CITY, &read(CITY))).0);

    // The Belly was kept, with the donut of the last good save, and the new tuning decides the size.
    display.xdotool("key b Tab Return");
    let log = game.until_event("grow");
    assert_eq!(log.only("digest")["growth"], 77);
}
