//! The bot's way into and out of a day.

use super::Bot;
use crate::qa::{Done, Wanted};

impl Bot<'_> {
    /// Gets from the login check, the boot screen or the login screen to the desktop.
    pub(super) fn log_in(&mut self) -> Done {
        let [check, log_in, launcher] =
            ["guest-test-button", "log-in", "launcher"].map(|key| self.hands.say(key));
        self.hands.settle();
        if self.hands.can_click(&check) {
            self.landmark("login-check")?;
            self.press("guest-test-button")?;
        }
        self.hands.wait_for("the login screen", 10.0, |hands| {
            hands.can_click(&log_in) || hands.can_click(&launcher)
        })?;
        self.hands.settle();
        if self.hands.can_click(&log_in) {
            self.landmark("login")?;
            self.press("log-in")?;
        }
        Ok(())
    }

    /// Ends the day. After the last one, also clocks in when the window of 9-5 opens.
    pub(super) fn log_off(&mut self) -> Done {
        let button = Wanted::within(self.hands.say("log-off"), self.hands.say("taskbar"));
        self.hands.click(button)?;
        self.hands.settle();
        self.press("log-off-confirm")?;
        let clock_in = self.hands.say("guest-office-button");
        if self.hands.can_click(clock_in) {
            self.hands.wait(2.0);
            self.landmark("placement")?;
            self.press("guest-office-button")?;
        }
        Ok(())
    }
}
