//! Long runs on many seeds, and the benchmarks' ratios. `./dev soak` runs them.

use serde_json::Value;
use tests::{CAMPAIGN, CORE, Desk, Display, FOREST, Log, WORKSHOP};
use tests::{assert_grand_tour, assert_within_counts, shipped_replays};

const FIVE_MINUTES: u64 = 5 * 60 * 60;
const TICK_US: f64 = 1e6 / 60.0;

fn figure(report: &Value, name: &str) -> f64 {
    report[name].as_f64().unwrap_or_else(|| panic!("no {name} in {report}"))
}

/// Plays the core in the release build, and requires the debug build to replay it to the same state.
fn play_and_replay(seed: u64, flags: &[&str]) -> Log {
    let desk = Desk::default();
    let (seed, recording) = (seed.to_string(), desk.path("game.ron"));
    let args = [&["run", CORE, "--seed", &seed, "--record", &recording], flags].concat();
    let log = desk.release(&args).succeeds().log();
    println!("tier {} {:?}", log.tier(), log.end());
    let replay = desk.game(&["replay", &recording]).succeeds();
    assert!(replay.stdout.contains(log.end().text("hash")), "seed {seed}\n{replay}");
    log
}

#[test]
fn the_expert_finds_everything_on_ten_seeds() {
    for seed in 1..=10 {
        let tutorial: &[&str] = if seed % 2 == 0 { &["--tutorial"] } else { &[] };
        assert_grand_tour(&play_and_replay(seed, &[&["--bot", "expert"], tutorial].concat()));
    }
}

#[test]
fn the_monkey_lasts_five_minutes_on_ten_seeds() {
    for seed in 1..=10 {
        let log = play_and_replay(seed, &["--bot", "monkey", "--ticks", &FIVE_MINUTES.to_string()]);
        assert_eq!(log.end()["tick"], FIVE_MINUTES, "seed {seed}");
    }
}

#[test]
fn the_monkey_lasts_ten_hours_in_each_game() {
    let desk = Desk::default();
    let endure =
        |scenes: &[&str]| desk.release(&[&["endure", "--minutes", "600"], scenes].concat());
    for process in [endure(&[CORE]).start(), endure(&[WORKSHOP, FOREST, CAMPAIGN]).start()] {
        let outcome = process.finish();
        println!("{}", outcome.stdout);
        assert_eq!(outcome.status, Some(0), "{outcome}");
        assert!(outcome.json_lines().iter().all(|report| report["minutes"] == 600));
    }
}

#[test]
fn both_builds_replay_to_the_same_hashes_with_and_without_a_window_at_any_frame_rate() {
    let (desk, display) = (Desk::default(), Display::start());
    for file in shipped_replays() {
        let replay = ["replay", &file];
        assert_eq!(desk.game(&replay).succeeds().stdout, desk.release(&replay).succeeds().stdout);
    }
    for scene in [CORE, WORKSHOP, FOREST, CAMPAIGN] {
        let file = desk.path("game.ron");
        let record = ["run", scene, "--bot", "expert", "--ticks", "480", "--record", &file];
        let log = desk.release(&record).succeeds().log();
        for (build, fps) in
            [Desk::game, Desk::release].into_iter().flat_map(|it| [(it, "20"), (it, "144")])
        {
            let watch = ["replay", &file, "--watch", "--fps", fps, "--size", "320x240"];
            let replay = build(&desk, &watch).on(&display).succeeds();
            assert!(replay.stdout.contains(log.end().text("hash")), "{replay}");
        }
    }
}

/// Times are reported and not judged, since they vary with the machine and whatever else it is doing.
#[test]
fn timed_benchmarks_of_every_qa_scene() {
    let (desk, display) = (Desk::default(), Display::start());
    println!(
        "| Scene | Frame, ms | Stock ÷ frame | Frame ÷ fill | Grid ÷ route | `run` | Rules | Open, ms |"
    );
    for report in desk.release(&["bench"]).on(&display).succeeds().json_lines() {
        let of = |name| report[name].as_f64().unwrap_or(f64::NAN);
        println!(
            "| {} | {:.0} | {:.1} | {:.1} | {:.0} | {:.0} | {:.0} | {:.0} |",
            report["scene"],
            of("frame_ms"),
            of("stock_frame_ms") / of("frame_ms"),
            of("frame_ms") / of("fill_ms"),
            of("grid_route_us") / of("route_us"),
            TICK_US / of("tick_us"),
            TICK_US / of("rules_us"),
            of("open_ms"),
        );
        println!("{report}");
        assert_within_counts(&report);
    }
}

#[test]
fn timed_walk_of_a_thousand_districts_costs_no_more_than_a_hundred() {
    let (desk, display) = (Desk::default(), Display::start());
    let report = desk.release(&["trek"]).on(&display).succeeds().json_lines().remove(0);
    println!("{report}");
    let figure = |name| figure(&report, name);
    assert_eq!((figure("near"), figure("far")), (100.0, 1000.0));
    assert!(figure("changed_districts") >= 700.0, "too few were changed to tell");
    assert!(figure("far_tick_us") / figure("near_tick_us") <= 1.1);
    assert!(figure("heap_bytes_each") < 1024.0);
    assert!(figure("border_frame_ms") / figure("frame_ms") <= 2.0);
}

/// The goals are a first growth in about 2 minutes, Large in about 8, Enormous in about 25, and a
/// chase in the first 10. "About" is taken as within a quarter.
#[test]
fn a_new_player_grows_at_the_pace_that_is_meant() {
    let desk = Desk::default();
    let games = (1..=11).map(|seed: u64| {
        let flags = ["--bot", "explorer", "--tutorial", "--seed", &seed.to_string()];
        let log = desk.release(&[&["run", CORE], flags.as_slice()].concat()).succeeds().log();
        let moments = [("swallow", 0), ("grow", 0), ("grow", 1), ("grow", 2), ("pursuit", 0)];
        moments.map(|(event, nth)| {
            log.all(event).get(nth).map_or(f64::MAX, |it| it["tick"].as_f64().unwrap() / 3600.0)
        })
    });
    let games: Vec<_> = games.collect();
    let [swallow, growing, large, enormous, chase] = std::array::from_fn(|moment| {
        let mut minutes: Vec<f64> = games.iter().map(|game| game[moment]).collect();
        minutes.sort_by(f64::total_cmp);
        println!("{minutes:.2?}");
        minutes[minutes.len() / 2]
    });
    assert!(swallow <= 20.0 / 60.0 && chase <= 10.0);
    for (minutes, goal) in [(growing, 2.0), (large, 8.0), (enormous, 25.0)] {
        assert!((minutes / goal - 1.0).abs() <= 0.25, "{minutes} for {goal}");
    }
}
