//! The city beyond the core.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use tests::{CORE, Desk, checkout};

#[test]
fn a_walk_east_meets_every_ordinary_type_and_eats_in_them() {
    let args = ["run", CORE, "--bot", "rambler", "--ticks", "14000"];
    let log = Desk::default().game(&args).succeeds().log();
    let kinds: BTreeSet<_> = log.texts("district", "kind").into_iter().collect();
    let designed = "apartments construction downtown entertainment industrial market parks \
        restaurants shopping suburbs waterfront";
    assert_eq!(kinds, designed.split_whitespace().collect());
    assert!(log.texts("discover", "entry").contains(&"District Sign"));
}

/// Where a tap lands depends on the frog and the camera alike, down to the last bit.
#[test]
fn the_frog_and_the_camera_are_as_exact_at_ten_thousand_as_next_door() {
    let desk = Desk::default();
    let hops = "TapAt(640, 250), Wait(47),".repeat(16);
    let [near, far] = ["2,0", "10000,10000"].map(|district| {
        let log = desk.play(&desk.core_with(&[("district", district)], ""), &hops);
        assert!(log.has("district"), "it never crossed a border");
        log.all("move").iter().map(|hop| (hop.number("x"), hop.number("y"))).collect::<Vec<_>>()
    });
    assert_eq!(near.len(), 16);
    assert_eq!(near, far);
}

#[test]
fn a_game_that_is_stopped_far_from_home_goes_on_unchanged() {
    let desk = Desk::default();
    let saves = desk.save_dir();
    let left = saves.game(&["run", CORE, "--bot", "rambler", "--ticks", "4000"]).succeeds().log();
    assert!(left.all("district").len() >= 3 && left.all("digest").len() >= 2);
    assert_eq!(saves.carry_on(CORE, "").end()["hash"], left.end()["hash"]);
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

#[test]
fn a_folder_of_scenes_is_a_new_type_of_district() {
    let desk = Desk::default();
    let root = PathBuf::from(desk.folder("checkout"));
    for folder in ["data", "scenes"] {
        copy_folder(&checkout().join(folder), &root.join(folder));
    }
    fs::rename(root.join("scenes/districts/parks"), root.join("scenes/districts/moors")).unwrap();
    let walk = desk.game(&["run", CORE, "--bot", "rambler", "--ticks", "14000"]).inside(&root);
    assert!(walk.succeeds().log().texts("district", "kind").contains(&"moors"));

    fs::remove_file(root.join("scenes/districts/moors/landmark.rgs")).unwrap();
    desk.game(&["check", CORE]).inside(&root).finds(&["moors", "no landmark"]);
}
