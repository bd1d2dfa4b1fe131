//! Long runs on many seeds, and the benchmarks' ratios. `./dev soak` runs them.

use tests::{CORE, Desk, Display, Log, assert_grand_tour};

const FIVE_MINUTES: u64 = 5 * 60 * 60;
/// How many times faster than Fyrox's stock renderer a frame has to be.
const SPEED_UP: f64 = 8.0;

/// Plays the core, and requires its recording to replay to the same state.
fn play_and_replay(seed: u64, flags: &[&str]) -> Log {
    let desk = Desk::default();
    let (seed, recording) = (seed.to_string(), desk.path("game.ron"));
    let args = [&["run", CORE, "--seed", &seed, "--record", &recording], flags].concat();
    let log = desk.game(&args).succeeds().log();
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

/// The best of three counts, since other work on the machine can spoil any one run.
#[test]
fn a_frame_is_eight_times_faster_than_the_stock_renderers() {
    let (desk, display) = (Desk::default(), Display::start());
    let speed_up = |_| {
        let report = desk.game(&["bench", CORE]).on(&display).succeeds().json_lines().remove(0);
        let ratio = |a: &str, b: &str| report[a].as_f64().unwrap() / report[b].as_f64().unwrap();
        let speed_up = ratio("stock_frame_ms", "frame_ms");
        println!(
            "{report}\nstock/frame {speed_up:.1}, frame/fill {:.1}, grid/route {:.1}",
            ratio("frame_ms", "fill_ms"),
            ratio("grid_route_us", "route_us"),
        );
        speed_up
    };
    let best = (0..3).map(speed_up).fold(0.0, f64::max);
    assert!(best >= SPEED_UP, "at best {best:.1} times faster");
}

#[test]
fn a_thousand_districts_cost_no_more_than_a_hundred() {
    let (desk, display) = (Desk::default(), Display::start());
    let report = desk.game(&["trek"]).on(&display).patient().succeeds().json_lines().remove(0);
    println!("{report}");
    let figure = |name: &str| report[name].as_f64().unwrap();
    assert_eq!((figure("near"), figure("far")), (100.0, 1000.0));
    assert!(figure("changed_districts") >= 700.0, "too few were changed to tell");
    assert!(figure("far_tick_us") / figure("near_tick_us") <= 1.1);
    assert!(figure("heap_bytes_each") < 1024.0);
    assert!(figure("border_frame_ms") / figure("frame_ms") <= 2.0);
}
