//! The Play panel. The game runs beside the editor, which stays usable so that saves can be tried at once.

use super::layout::PLAY;
use super::open::Open;
use super::view::Sight;
use super::widgets::{self, BAD, PLAIN, QUIET, chosen, is_click, is_ticked, say};
use fyrox::core::pool::Handle;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::button::Button;
use fyrox::gui::check_box::CheckBox;
use fyrox::gui::dropdown_list::DropdownList;
use fyrox::gui::grid::Column;
use fyrox::gui::message::UiMessage;
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownBuilder};
use fyrox::gui::text::Text;
use fyrox::gui::{BuildContext, UserInterface};
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message, Mode};
use rules::city::Tier;
use rules::profile::{Award, Power};
use rules::{Seed, Vec2};
use std::process::{Child, Command, Stdio};
use std::{env, fs, io};
use tempfile::TempDir;

const GAME: &str = "frog-city-feast";
const UNCHANGED: &str = "As the level has it";
const HOURS: u8 = 24;
const ERRORS: &str = "errors.txt";

pub struct PlayPanel {
    seed: Handle<NumericUpDown<u32>>,
    tier: Handle<DropdownList>,
    hour: Handle<DropdownList>,
    powers: Vec<(Power, Handle<CheckBox>)>,
    from_the_start: Handle<Button>,
    from_here: Handle<Button>,
    status: Handle<Text>,
    /// The game's arguments, while it waits for the scene to be saved.
    due: Option<Vec<String>>,
    running: Option<Running>,
}

/// The game, and the folder of its scratch profile. Dropping it ends the one and removes the other.
struct Running(Child, TempDir);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl PlayPanel {
    pub fn new(context: &mut BuildContext) -> Self {
        let or_unchanged = |rest: Vec<String>| [UNCHANGED.to_owned()].into_iter().chain(rest);
        let seed = NumericUpDownBuilder::new(widgets::spaced().with_height(22.0))
            .with_value(1)
            .with_step(1)
            .build(context);
        let tier =
            widgets::list(context, or_unchanged(Tier::ALL.map(|it| format!("{it:?}")).into()));
        let hours = (0..HOURS).map(|hour| format!("{hour:02}:00")).collect();
        let hour = widgets::list(context, or_unchanged(hours));
        let tick_box = |&power: &Power| {
            let name = power.id().replace('_', " ");
            (power, widgets::tick_box(context, &name, PLAIN, "The frog starts with it.", false))
        };
        let powers: Vec<_> = Power::ALL.iter().map(tick_box).collect();
        let from_the_start =
            widgets::button(context, "Play", "Saves the scene, and plays it from its own start.");
        let tip = "Saves the scene, and plays it from the cross in the middle of the view.";
        let from_here = widgets::button(context, "Play from here", tip);
        let status = widgets::text(context, "The game takes in each save as it runs.", QUIET);

        let buttons = [from_the_start, from_here].map(|it| (it.to_base(), Column::stretch()));
        let mut rows = vec![
            widgets::row(context, buttons),
            widgets::labelled(context, "Seed", seed),
            widgets::labelled(context, "Frog", tier),
            widgets::labelled(context, "Clock", hour),
        ];
        for pair in powers.chunks(2) {
            rows.push(widgets::row(
                context,
                pair.iter().map(|it| (it.1.to_base(), Column::stretch())),
            ));
        }
        rows.push(status.to_base());
        let content = widgets::stack(context, rows);
        let content = widgets::scrolling(context, content);
        widgets::panel(context, PLAY, content);
        Self {
            seed,
            tier,
            hour,
            powers,
            from_the_start,
            from_here,
            status,
            due: None,
            running: None,
        }
    }

    pub fn seed(&self, ui: &UserInterface) -> Seed {
        Seed((*ui[self.seed].value).into())
    }

    pub(super) fn flags(&self, ui: &UserInterface, at: Option<Vec2>) -> Vec<String> {
        let choice = |list| chosen(ui, list).checked_sub(1);
        let mut flags = vec![format!("--seed={}", self.seed(ui))];
        flags.extend(at.map(|at| format!("--at={:.0},{:.0}", at.x, at.y)));
        flags.extend(choice(self.tier).map(|tier| format!("--tier={:?}", Tier::ALL[tier])));
        flags.extend(
            choice(self.hour).map(|at| format!("--clock={}", at as f32 / f32::from(HOURS))),
        );
        let powers = self.powers.iter().filter(|(_, tick_box)| is_ticked(ui, *tick_box));
        flags.extend(powers.map(|(power, _)| format!("--power={}", power.id())));
        flags
    }

    fn play(&mut self, editor: &Editor, at: Option<Vec2>) {
        let ui = editor.engine.user_interfaces.first();
        let Some((id, path)) = Open::now(editor).and_then(|open| Some((open.id, open.path?)))
        else {
            return say(ui, self.status, "Save the scene under scenes/ first.", BAD);
        };
        editor.message_sender.send(Message::SaveScene { id, path: path.to_owned() });
        let scene = format!("--override-scene={}", path.display());
        self.due = Some([scene].into_iter().chain(self.flags(ui, at)).collect());
    }

    fn launch(flags: &[String]) -> io::Result<Running> {
        let folder = TempDir::new()?;
        let game = env::current_exe()?.with_file_name(format!("{GAME}{}", env::consts::EXE_SUFFIX));
        let mut command = Command::new(game);
        command.args(flags).arg("--save-dir").arg(folder.path());
        command.stdout(Stdio::null()).stderr(fs::File::create(folder.path().join(ERRORS))?);
        Ok(Running(command.spawn()?, folder))
    }
}

impl EditorPlugin for PlayPanel {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if is_click(message, self.from_the_start) {
            self.play(editor, None);
        } else if is_click(message, self.from_here) {
            self.play(editor, Sight::of(editor).map(|sight| sight.middle));
        }
    }

    /// Fyrox's own Play would build the game again for every save, and lock the editor while it ran.
    fn on_mode_changed(&mut self, editor: &mut Editor) {
        if let Mode::Build { play_after_build: true, .. } = editor.mode {
            editor.mode = Mode::Edit;
            let ui = editor.engine.user_interfaces.first();
            editor.build_window.take().into_iter().for_each(|window| window.destroy(ui));
            self.play(editor, None);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first();
        if let Some(flags) = self.due.take() {
            self.running = None;
            match Self::launch(&flags) {
                Ok(running) => {
                    self.running = Some(running);
                    say(ui, self.status, "Playing. The game takes in each save.", QUIET);
                }
                Err(error) => {
                    let words = format!("The game did not start: {error}. ./dev edit builds it.");
                    say(ui, self.status, words, BAD);
                }
            }
        }
        let Some(Running(game, folder)) = &mut self.running else { return };
        if let Ok(Some(status)) = game.try_wait() {
            match fs::read_to_string(folder.path().join(ERRORS)) {
                Ok(errors) if !status.success() => say(ui, self.status, errors.trim(), BAD),
                _ => say(ui, self.status, "The game was closed.", QUIET),
            }
            self.running = None;
        }
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.running = None;
    }
}
