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

#[test]
fn a_bake_redoes_only_the_atlases_that_changed_and_gives_what_a_whole_one_would() {
    let studio = Studio::new();
    ["city/ball", "park/bush", "zoo/egg"].iter().for_each(|name| studio.draw(name, FRAME, BALL));
    studio.bake();
    studio.draw("alley/bin", FRAME, BALL);
    studio.draw("park/bush", FRAME, &BALL.replace("10", "15"));
    let redone = Project::at(&studio.path("")).bake().unwrap();
    assert_eq!(Vec::from_iter(redone.iter().map(|it| it.atlas.name.as_str())), ["alley", "park"]);

    let piecemeal = studio.bake();
    std::fs::remove_dir_all(studio.path("data/atlases")).unwrap();
    assert_eq!(piecemeal, studio.bake());
}
