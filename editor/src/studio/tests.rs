//! The real editor with all our plugins, worked through its own widgets with no window.

use super::open::{Open, select};
use super::play::PlayPanel;
use super::review::Review;
use super::templates::TEMPLATES;
use super::view::Sight;
use crate::headless::Steps;
use crate::{nodes, window};
use fyrox::core::algebra::Vector2;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::UiNode;
use fyrox::gui::button::ButtonMessage;
use fyrox::gui::check_box::CheckBoxMessage;
use fyrox::gui::text::Text;
use fyrox::scene::node::Node;
use fyrox::scene::tilemap::{TileDefinitionHandle, TileMap};
use fyroxed_base::scene::commands::graph::MoveNodeCommand;
use fyroxed_base::{Editor, Message};
use game::assets::{Files, find_checkout};
use game::authoring::{Examiner, Layer};
use game::city::scripts::Portal;
use game::shell::Supplies;
use game::stage::space;
use rules::hero::LinkKind;
use rules::{Seed, Vec2};
use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

const SNUG: &str = "scenes/rooms/snug.rgs";
const HAMLET: &str = "scenes/city/hamlet.rgs";
const CAR_PARK: &str = "scenes/arenas/car_park.rgs";
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(240);

/// It is one test, since the editor works in the process's own folder.
#[test]
fn a_designers_afternoon() {
    let scratch = tempfile::tempdir().unwrap();
    let checkout = Files::new(find_checkout(), Vec::new());
    for file in checkout.list("", "").iter().filter(|file| !file.starts_with("data/art/")) {
        let copy = scratch.path().join(file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(checkout.on_disk(file).unwrap(), copy).unwrap();
    }
    std::env::set_current_dir(scratch.path()).unwrap();
    let load = || Supplies::load(Files::new(find_checkout(), Vec::new())).unwrap().0;
    each_template_makes_a_level_that_the_expert_finishes(&load());

    let supplies = Rc::new(load());
    let mut editor = window::editor(&supplies, Vec::new()).unwrap();
    super::furnish(&mut editor, &supplies);
    let mut steps = Steps::default();
    a_damaged_scene_is_refused_and_left_alone(&mut steps);
    a_problem_shows_at_once_and_a_click_goes_to_it(&mut steps);
    a_link_is_picked_and_a_save_changes_only_that(&mut steps);
    an_arenas_links_follow_its_tiles(&mut steps);
    let (started, done) = (Instant::now(), Rc::new(std::cell::Cell::new(false)));
    let flag = done.clone();
    steps.then(move |_| flag.set(true));
    std::thread::spawn(move || {
        std::thread::sleep(PATIENCE);
        eprintln!("a step has waited in vain since {:?} ago", started.elapsed());
        std::process::exit(1);
    });
    steps.run(editor);
    assert!(done.get());
}

fn each_template_makes_a_level_that_the_expert_finishes(supplies: &Supplies) {
    let copy = |kind: &str, folder: &str, name: &str| {
        let template = TEMPLATES.iter().find(|template| template.kind == kind).unwrap();
        template.copy(&supplies.library, Path::new(folder), name)
    };
    let examiner = Examiner::new(supplies);
    let elsewhere = tempfile::tempdir().unwrap();
    for template in &TEMPLATES {
        let scene = copy(template.kind, elsewhere.path().to_str().unwrap(), template.kind).unwrap();
        assert_eq!(examiner.findings(&scene).unwrap(), [], "{}", template.kind);
        let verdict = examiner.trial(&scene, Seed(1)).unwrap();
        assert!(verdict.finished, "{}: {}", template.kind, verdict.summary);
    }
    assert_eq!(copy("Room", "scenes/rooms", " Snug ").unwrap(), Path::new(SNUG));
    assert_eq!(copy("City", "scenes/city", "Hamlet").unwrap(), Path::new(HAMLET));
    assert_eq!(copy("Arena", "scenes/arenas", "Car Park").unwrap(), Path::new(CAR_PARK));
    let before = fs::read(SNUG).unwrap();
    for (name, cause) in [("snug!", "already there"), ("../", "give it a name"), ("", "give it")] {
        let error = copy("Arena", "scenes/rooms", name).unwrap_err();
        assert!(error.cause.contains(cause), "{error}");
    }
    assert_eq!(fs::read(SNUG).unwrap(), before);
}

fn a_damaged_scene_is_refused_and_left_alone(steps: &mut Steps) {
    let text = fs::read_to_string(SNUG).unwrap().replace("6e2d5f7a9c30", "000000000000");
    fs::write("scenes/damaged.rgs", &text).unwrap();
    steps
        .then(|editor| editor.message_sender.send(Message::LoadScene("scenes/damaged.rgs".into())))
        .until(|editor| says(editor, "a script is missing or damaged"))
        .open(SNUG)
        .then(|editor| assert_eq!(editor.scenes.len(), 1))
        .then(|_| fs::remove_file("scenes/damaged.rgs").unwrap());
}

fn a_problem_shows_at_once_and_a_click_goes_to_it(steps: &mut Steps) {
    let way_out = "Snug/Way Out";
    steps
        .until(move |editor| problems(editor) == Some(vec![way_out.to_owned()]))
        .then(|editor| shift(editor, "Ice Cream", Vec2::new(5000.0, 0.0)))
        .until(move |editor| problems(editor).is_some_and(|all| all.len() == 2))
        .then(|editor| click(editor, "Snug/Ice Cream"))
        .until(|editor| selected(editor).as_deref() == Some("Ice Cream"))
        .then(|editor| assert!(Sight::of(editor).unwrap().middle.x > 4000.0))
        .then(|editor| click(editor, "Let the bot try it"))
        .until(|editor| says(editor, "It left Ice Cream."))
        .then(|editor| editor.message_sender.send(Message::UndoCurrentSceneCommand))
        .then(|editor| editor.message_sender.send(Message::UndoCurrentSceneCommand))
        .until(move |editor| problems(editor) == Some(vec![way_out.to_owned()]))
        .then(|editor| click(editor, "Let the bot try it"))
        .until(|editor| says(editor, "The expert ate all"))
        .then(|editor| {
            let ui = editor.engine.user_interfaces.first();
            ui.send(widget(editor, "long tongue").unwrap(), CheckBoxMessage::Check(Some(true)));
        })
        .then(|editor| {
            let ui = editor.engine.user_interfaces.first();
            let flags = editor.plugins.get::<PlayPanel>().flags(ui, Some(Vec2::new(-3.0, 40.0)));
            assert_eq!(flags, ["--seed=1", "--at=-3,40", "--power=long_tongue"]);
        });
}

fn a_link_is_picked_and_a_save_changes_only_that(steps: &mut Steps) {
    let before = fs::read_to_string(HAMLET).unwrap();
    let changed = move || -> Vec<String> {
        let after = fs::read_to_string(HAMLET).unwrap();
        assert_eq!(after.lines().count(), before.lines().count());
        let pairs = before.lines().zip(after.lines()).filter(|(old, new)| old != new);
        pairs.map(|(_, new)| new.trim().split('[').next().unwrap().to_owned()).collect()
    };
    let (moved, picked) = (changed.clone(), changed.clone());
    steps
        .open(HAMLET)
        .save()
        .then(move |_| assert_eq!(changed(), [""; 0]))
        .then(|editor| shift(editor, "Street Donut", Vec2::new(30.0, 0.0)))
        .save()
        .then(move |_| assert_eq!(moved(), ["LocalPosition"]))
        .then(|editor| select(editor, vec![node(editor, "Trapdoor")]))
        .until(|editor| widget(editor, "room").is_some())
        .then(|editor| click(editor, "room"))
        .then(|editor| click(editor, SNUG))
        .until(|editor| {
            let graph = Open::now(editor).unwrap().graph;
            *graph[node(editor, "Trapdoor")].try_get_script::<Portal>().unwrap().room == SNUG
        })
        .save()
        .then(move |_| assert_eq!(picked().len(), 2))
        // The room now has a way in.
        .open(SNUG)
        .until(|editor| problems(editor) == Some(Vec::new()));
}

fn an_arenas_links_follow_its_tiles(steps: &mut Steps) {
    let jumps = |editor: &Editor| {
        editor.plugins.get::<Review>().survey().on(Layer::Links(LinkKind::Jump)).count()
    };
    let before = Rc::new(std::cell::Cell::new(0));
    let noted = before.clone();
    steps
        .open(CAR_PARK)
        .until(|editor| problems(editor) == Some(Vec::new()))
        .then(move |editor| noted.set(jumps(editor)))
        .then(|editor| {
            let graph = Open::now(editor).unwrap().graph;
            let map = graph[node(editor, "Tiles")].cast::<TileMap>().unwrap();
            let plank = TileDefinitionHandle::new(0, 0, 1, -1);
            for x in 8..11 {
                map.tiles().unwrap().data_ref().set(Vector2::new(x, -9), plank);
            }
            // A stroke of the brush ends in a command, which any other stands for.
            shift(editor, "Shambler", Vec2::new(1.0, 0.0));
        })
        .until(move |editor| jumps(editor) > before.get());
}

fn node(editor: &Editor, name: &str) -> Handle<Node> {
    nodes::find(Open::now(editor).unwrap().graph, name).unwrap()
}

fn selected(editor: &Editor) -> Option<String> {
    Some(Open::now(editor)?.selected?.name_owned())
}

/// As a drag does.
fn shift(editor: &Editor, name: &str, by: Vec2) {
    let node = node(editor, name);
    let from = **Open::now(editor).unwrap().graph[node].local_transform().position();
    editor.message_sender.do_command(MoveNodeCommand::new(node, from, from + space::to_scene(by)));
}

/// The nodes that the panel names, once it is up to date.
fn problems(editor: &Editor) -> Option<Vec<String>> {
    let findings = editor.plugins.get::<Review>().findings()?;
    Some(findings.iter().map(|finding| finding.problem.node.clone()).collect())
}

fn widget(editor: &Editor, name: &str) -> Option<Handle<UiNode>> {
    editor.engine.user_interfaces.first().find_by_name_from_root(name).map(|(handle, _)| handle)
}

fn click(editor: &Editor, name: &str) {
    let button = widget(editor, name).unwrap_or_else(|| panic!("there is no button named {name}"));
    editor.engine.user_interfaces.first().post(button, ButtonMessage::Click);
}

fn says(editor: &Editor, words: &str) -> bool {
    let mut texts = editor.engine.user_interfaces.first().nodes().iter();
    texts.any(|node| node.cast::<Text>().is_some_and(|text| text.text().contains(words)))
}
