use crate::studio::layout::PROBLEMS;
use crate::studio::widgets::{self, BAD, GOOD, PLAIN, QUIET, say};
use fyrox::core::pool::Handle;
use fyrox::gui::button::{Button, ButtonBuilder};
use fyrox::gui::grid::{Column, Row};
use fyrox::gui::message::UiMessage;
use fyrox::gui::text::Text;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{BuildContext, UiNode, UserInterface};
use game::authoring::{Finding, Verdict};

/// One fault can bring hundreds of others, and a row for each would stall the editor.
const MOST_ROWS: usize = 50;

/// The list of problems, and the expert's verdict.
pub struct ProblemsPanel {
    count: Handle<Text>,
    pub let_the_bot_try: Handle<Button>,
    verdict: Handle<Text>,
    list: Handle<UiNode>,
    rows: Vec<Handle<Button>>,
    pub findings: Vec<Finding>,
}

impl ProblemsPanel {
    pub fn new(context: &mut BuildContext) -> Self {
        let (count, verdict) =
            (widgets::text(context, "", QUIET), widgets::text(context, "", QUIET));
        context[verdict].set_name("Verdict").set_visibility(false);
        let tip = "The expert plays the scene as it stands, with the Play panel's seed, and its path is drawn.";
        let let_the_bot_try = widgets::button(context, "Let the bot try it", tip);
        let heading = [
            (count.to_base(), Column::stretch()),
            (let_the_bot_try.to_base(), Column::strict(140.0)),
        ];
        let list = widgets::stack(context, Vec::new());
        let rows = [
            (widgets::row(context, heading), Row::auto()),
            (verdict.to_base(), Row::auto()),
            (widgets::scrolling(context, list), Row::stretch()),
        ];
        let content = widgets::column(context, rows);
        widgets::panel(context, PROBLEMS, content);
        Self { count, let_the_bot_try, verdict, list, rows: Vec::new(), findings: Vec::new() }
    }

    pub fn say(&self, ui: &UserInterface, words: &str) {
        say(ui, self.count, words, QUIET);
    }

    pub fn list(&mut self, ui: &mut UserInterface, findings: Vec<Finding>) {
        match findings.len() {
            0 => say(ui, self.count, "No problems", GOOD),
            1 => say(ui, self.count, "1 problem. Click it to go there.", BAD),
            count => say(ui, self.count, format!("{count} problems. Click one to go there."), BAD),
        }
        if findings == self.findings {
            return;
        }
        self.rows.drain(..).for_each(|row| ui.send(row, WidgetMessage::Remove));
        for Finding { problem, .. } in findings.iter().take(MOST_ROWS) {
            let context = &mut ui.build_ctx();
            let lines = [
                widgets::text(context, &problem.node, BAD),
                widgets::text(context, &sentence(&problem.cause), PLAIN),
                widgets::text(context, &format!("To fix it, {}.", problem.fix), GOOD),
            ];
            let content = widgets::stack(context, lines.map(|line| line.to_base()).into());
            let widget = WidgetBuilder::new().with_name(&problem.node);
            let row = ButtonBuilder::new(widget).with_content(content).build(context);
            ui.send(row, WidgetMessage::LinkWith(self.list));
            self.rows.push(row);
        }
        self.findings = findings;
    }

    pub fn clicked(&self, message: &UiMessage) -> Option<&Finding> {
        self.findings.get(self.rows.iter().position(|&row| widgets::is_click(message, row))?)
    }

    pub fn await_verdict(&self, ui: &UserInterface) {
        ui.send(self.verdict, WidgetMessage::Visibility(true));
        say(ui, self.verdict, "The expert is playing...", QUIET);
    }

    pub fn show_verdict(&self, ui: &UserInterface, verdict: Option<&Verdict>) {
        ui.send(self.verdict, WidgetMessage::Visibility(verdict.is_some()));
        if let Some(Verdict { finished, summary, .. }) = verdict {
            say(ui, self.verdict, sentence(summary), if *finished { GOOD } else { BAD });
        }
    }
}

fn sentence(words: &str) -> String {
    let mut letters = words.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
