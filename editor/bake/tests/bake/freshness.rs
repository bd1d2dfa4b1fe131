use crate::studio::{BALL, FRAME, Studio, svg};
use bake::Project;
use std::path::Path;

#[test]
fn the_committed_atlases_are_fresh() {
    let root = Path::new("../..").to_owned();
    assert!(Project::at(&root).is_fresh().unwrap(), "run ./dev bake");
}

#[test]
fn check_sees_edits_and_moves_but_not_line_endings() {
    let studio = Studio::new();
    let check = || studio.run(&["check"]).status;
    studio.draw("city/ball", FRAME, BALL);
    assert_eq!(check(), Some(1));
    studio.bake();
    studio.write("city/ball.svg", &svg(FRAME, BALL).replace('\n', "\r\n"));
    assert_eq!(check(), Some(0));
    studio.draw("city/ball", FRAME, &BALL.replace("frog", "rose"));
    assert_eq!(check(), Some(1));
    studio.bake();
    std::fs::rename(studio.path("data/art/city"), studio.path("data/art/town")).unwrap();
    assert_eq!(check(), Some(1));
}
