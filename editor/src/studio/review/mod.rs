//! What the game's rules make of the open scene, kept up to date as it is edited: the Problems
//! panel, the overlays and the expert's trial.

mod glass;
mod overlays;
mod problems;
mod worker;

use super::open::{Open, select};
use super::play::PlayPanel;
use super::view::{Sight, View, pointer};
use super::widgets::{BAD, PLAIN, is_click};
use fyrox::core::pool::Handle;
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::BuildContext;
use fyrox::gui::message::{MouseButton, UiMessage};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::scene::node::Node;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message};
use game::assets::{BadInput, Watch};
use game::authoring::{Figure, Finding, Sketch};
use game::shell::Supplies;
use game::stage::space::Place;
use glass::{Drawing, Glass, PIN_RADIUS};
use overlays::OverlaysPanel;
use problems::ProblemsPanel;
use rules::{Shape, Vec2};
use std::rc::Rc;
use std::sync::mpsc::TryRecvError;
use worker::{Answer, Job, Revision, Worker};

/// A node with a problem is ringed at this many pixels.
const RING: f32 = 18.0;

pub struct Review {
    supplies: Rc<Supplies>,
    watch: Watch,
    worker: Worker,
    problems: ProblemsPanel,
    overlays: OverlaysPanel,
    glass: Handle<Glass>,
    revision: Revision,
    /// The revision that the worker was last given, and whether it is still at it.
    asked: (Revision, bool),
    files_changed: bool,
    wants_trial: bool,
    survey: Sketch,
    trial: Sketch,
    /// A problem that was clicked, until its scene is open.
    sought: Option<Finding>,
    pressed_at: Vec2,
    /// A pin that was clicked. It is selected once the editor has made its own choice.
    pinned: Option<Handle<Node>>,
}

impl Review {
    pub fn new(supplies: Rc<Supplies>, context: &mut BuildContext) -> Self {
        let files = &supplies.library.files;
        let widget = WidgetBuilder::new().with_hit_test_visibility(false).build(context);
        Self {
            watch: Watch::start(files.clone(), None),
            worker: Worker::start((**files).clone()),
            problems: ProblemsPanel::new(context),
            overlays: OverlaysPanel::new(context),
            glass: context.add(Glass { widget, sight: Sight::default(), drawing: Drawing::new() }),
            revision: Revision::default(),
            asked: Default::default(),
            files_changed: false,
            wants_trial: false,
            survey: Sketch::default(),
            trial: Sketch::default(),
            sought: None,
            pressed_at: Vec2::ZERO,
            pinned: None,
            supplies,
        }
    }

    /// What the panel lists, unless that is out of date.
    #[cfg(test)]
    pub fn findings(&self) -> Option<&[Finding]> {
        (self.asked == (self.revision, false)).then_some(&self.problems.findings)
    }

    #[cfg(test)]
    pub fn survey(&self) -> &Sketch {
        &self.survey
    }

    fn note_edit(&mut self, editor: &Editor) {
        self.revision.0 += 1;
        self.trial = Sketch::default();
        self.problems.show_verdict(editor.engine.user_interfaces.first(), None);
    }

    /// One job at a time, so that a run of edits is checked once, as it ends up.
    fn ask(&mut self, editor: &mut Editor) {
        let (asked, is_busy) = self.asked;
        if is_busy || (asked == self.revision && !self.wants_trial && !self.files_changed) {
            return;
        }
        let seed = editor
            .plugins
            .try_get::<PlayPanel>()
            .map(|it| it.seed(editor.engine.user_interfaces.first()));
        let trial = seed.filter(|_| std::mem::take(&mut self.wants_trial));
        let job = Open::now(editor).and_then(|open| {
            let (path, text) = (open.path?.to_owned(), open.text().ok()?);
            Some(Job {
                revision: self.revision,
                path,
                text,
                files_changed: self.files_changed,
                trial,
            })
        });
        let ui = editor.engine.user_interfaces.first_mut();
        self.asked = (self.revision, job.is_some_and(|job| self.worker.jobs.send(job).is_ok()));
        if self.asked.1 {
            self.files_changed = false;
            self.problems.say(ui, "Checking...");
        } else {
            self.problems.list(ui, Vec::new());
            self.problems.say(ui, "Open a scene, or save this one, to have it checked.");
        }
    }

    fn listen(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        loop {
            let (revision, answer) = match self.worker.answers.try_recv() {
                Ok(news) => news,
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    self.worker = Worker::start((*self.supplies.library.files).clone());
                    let crash = BadInput::new(
                        "The checker",
                        "it crashed on this scene; undo the last change, and tell a programmer",
                    );
                    (self.asked.0, Answer::Findings(vec![Finding::unreadable(crash)]))
                }
            };
            self.asked.1 &= !matches!(answer, Answer::Findings(_));
            match answer {
                _ if revision != self.revision => {}
                Answer::Survey(survey) => self.survey = survey,
                Answer::Findings(findings) => self.problems.list(ui, findings),
                Answer::Verdict(verdict) => {
                    self.problems.show_verdict(ui, Some(&verdict));
                    self.trial = verdict.sketch;
                }
            }
        }
    }

    fn go_to_sought(&mut self, editor: &mut Editor) {
        let Some(open) = Open::now(editor) else { return };
        let Some(Finding { mut nodes, .. }) =
            self.sought.take_if(|it| Some(&*it.file) == open.path)
        else {
            return;
        };
        nodes.retain(|&node| open.graph.is_valid_handle(node));
        if let Some(at) = nodes.first().map(|&node| Place::of(&open.graph[node]).at) {
            select(editor, nodes);
            View::look_at(editor, at);
        }
    }

    fn drawing(&self, editor: &Editor, sight: Sight) -> Drawing {
        let Some(open) = Open::now(editor) else { return Drawing::new() };
        let live = Sketch::of(&self.supplies, open.graph, open.root, open.selected);
        let layers = self.overlays.shown(editor.engine.user_interfaces.first()).into_iter();
        let mut drawing: Drawing = layers
            .map(|(layer, colour)| {
                let sketches = [&live, &self.survey, &self.trial].into_iter();
                (colour, sketches.flat_map(|sketch| sketch.on(layer)).cloned().collect())
            })
            .collect();
        let here = self.problems.findings.iter().filter(|it| Some(&*it.file) == open.path);
        let faulty =
            here.flat_map(|it| &it.nodes).filter_map(|&node| open.graph.try_get_node(node).ok());
        let radius = RING / sight.scale();
        let rings =
            faulty.map(|node| Figure::Area(Shape::Circle { centre: Place::of(node).at, radius }));
        drawing.push((BAD, rings.collect()));
        let arms = [Vec2::new(0.5 * radius, 0.0), Vec2::new(0.0, 0.5 * radius)];
        let here = arms.map(|arm| Figure::Line(vec![sight.middle - arm, sight.middle + arm]));
        drawing.push((PLAIN, here.into()));
        drawing
    }

    fn pin_under(&self, editor: &Editor, pixel: Vec2) -> Option<Handle<Node>> {
        let glass = &editor.engine.user_interfaces.first()[self.glass];
        glass.drawing.iter().flat_map(|(_, figures)| figures).find_map(|figure| match *figure {
            Figure::Pin(at, node) if glass.sight.pixel(at).distance(pixel) <= 1.5 * PIN_RADIUS => {
                Some(node)
            }
            _ => None,
        })
    }
}

impl EditorPlugin for Review {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.glass, WidgetMessage::link_with(editor.scene_viewer.frame()));
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.note_edit(editor);
        self.survey = Sketch::default();
        self.problems.list(editor.engine.user_interfaces.first_mut(), Vec::new());
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::DoCommand(command) if command.is_significant() => self.note_edit(editor),
            Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand => {
                self.note_edit(editor)
            }
            _ => {}
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if is_click(message, self.problems.let_the_bot_try) {
            self.wants_trial = true;
            self.problems.await_verdict(editor.engine.user_interfaces.first());
        } else if let Some(finding) =
            self.problems.clicked(message).filter(|it| !it.nodes.is_empty())
        {
            editor.message_sender.send(Message::LoadScene(finding.file.clone()));
            self.sought = Some(finding.clone());
        } else if message.destination() == editor.scene_viewer.frame() {
            let at = pointer(editor);
            match message.data() {
                Some(WidgetMessage::MouseDown { .. }) => self.pressed_at = at,
                Some(WidgetMessage::MouseUp { button: MouseButton::Left, .. })
                    if at.distance(self.pressed_at) < 2.0 =>
                {
                    self.pinned = self.pin_under(editor, at);
                }
                _ => {}
            }
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self.watch.has_news() {
            self.files_changed = true;
            // With a bad tuning file the overlays keep the old numbers, and the panel says why.
            self.supplies.renewed().into_iter().for_each(|new| self.supplies = Rc::new(new));
        }
        self.listen(editor);
        self.ask(editor);
        self.go_to_sought(editor);
        self.pinned.take().into_iter().for_each(|node| select(editor, vec![node]));
        let sight = Sight::of(editor);
        let drawing = sight.map(|sight| self.drawing(editor, sight)).unwrap_or_default();
        let glass = &mut editor.engine.user_interfaces.first_mut()[self.glass];
        if (glass.sight, &glass.drawing) != (sight.unwrap_or_default(), &drawing) {
            (glass.sight, glass.drawing) = (sight.unwrap_or_default(), drawing);
            glass.invalidate_visual();
        }
    }

    /// This keeps the editor awake for the answer.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.asked.1
    }
}
