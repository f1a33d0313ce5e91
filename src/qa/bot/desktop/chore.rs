//! The bot does each day's chore in Studio, and tests the build.

use crate::base::time::ticks;
use crate::combat::MoveSet;
use crate::qa::bot::Bot;
use crate::qa::{Done, Failure};
use crate::ui::Action;

impl Bot<'_> {
    /// With Studio open: does today's chore, builds it, and plays the build for long enough.
    pub(super) fn do_chore(&mut self) -> Done {
        let moves =
            MoveSet::read(&self.library()).map_err(|fault| Failure::Unmet(fault.to_string()))?;
        let chore = moves.chore(self.progress().day);
        let Some(chore) =
            chore.filter(|chore| !self.progress().has(&format!("tested-{}", chore.name)))
        else {
            return Ok(());
        };
        self.press_in("studio", "studio-tab-moves")?;
        self.press_in("studio", &format!("studio-move-{}", chore.of))?;
        let steps = moves.edited(&self.progress().edits).shortfall(chore) / chore.dial.range()[2];
        let dial = [(
            "dial",
            self.hands
                .say(&format!("studio-dial-{}", chore.dial))
                .into(),
        )];
        let nudge = self.library().words.with(
            if steps < 0.0 {
                "studio-less"
            } else {
                "studio-more"
            },
            &dial,
        );
        for _ in 0..steps.abs().ceil() as u32 {
            self.click_in("studio", &nudge)?;
        }
        self.landmark("studio-moves")?;
        let build = self.hands.say("studio-build");
        self.hands
            .wait_for("an earlier build to end", 20.0, |hands| {
                hands.can_click(&build)
            })?;
        self.press_in("studio", "studio-build")?;
        self.hands.wait_for("the build", 20.0, |hands| {
            let progress = hands.game().progress();
            progress.build == progress.edits
        })?;
        if self.progress().has("shipped-untitled") {
            return Ok(());
        }
        self.press_in("studio", "studio-play")?;
        self.landmark("leftovers-opening")?;
        let flag = format!("tested-{}", chore.name);
        for _ in 0..ticks(60.0) {
            if self.progress().has(&flag) {
                break;
            }
            self.turn_pages()?;
            self.hands.screen.tick();
        }
        self.hands.act(Action::Back);
        self.hands.settle();
        self.close_app("leftovers")
    }
}
