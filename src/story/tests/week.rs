//! Days, money, notices and achievements.

use super::{saved_and_loaded, with};
use crate::content::tests::library;
use crate::content::{Feature, Library};
use crate::story::{Effect, Goal, Morning, Progress};

fn week() -> Library {
    let options = "sets: chose\noptions:\n  - {text: Sell, sets: sold, cash: 60}\n  - {text: Hide, needs: clipped}";
    library(&[
        (
            "days/monday",
            "question: Why?\ncash: 12\nlogoff:\n  searched: Look\n  chose: Decide",
            "",
        ),
        ("days/thursday", "cash: 8\ntime: 08:30\nsets: late", ""),
        ("studio/job", options, ""),
        ("subscriptions/blue", "price: 20\nremoves: blue", ""),
        ("notices/hello", "after: 2.5", ""),
        (
            "notices/nag",
            "needs: chose\nunless: searched\nsets: nagged",
            "",
        ),
        ("achievements/a-both", "needs: [proud, sold]", ""),
        ("achievements/b-chose", "needs: chose\nsets: proud", ""),
    ])
}

#[test]
fn the_goal_is_the_question_then_what_is_left() {
    let library = week();
    let cases: [(&[&str], _, _); 4] = [
        (&[], Goal::Question("Why?"), Some("Look")),
        (&["chose"], Goal::Question("Why?"), Some("Look")),
        (&["searched"], Goal::Reminder("Decide"), Some("Decide")),
        (&["searched", "chose"], Goal::Ready, None),
    ];
    for (flags, goal, unfinished) in cases {
        let progress = with(1, flags);
        assert_eq!(
            (progress.goal(&library), progress.unfinished(&library)),
            (goal, unfinished)
        );
        assert_eq!(progress.can_log_off(&library), goal == Goal::Ready);
    }
}

#[test]
fn each_morning_pays_once_and_days_with_no_file_are_skipped() {
    let (library, mut progress) = (week(), Progress::default());
    progress.begin_day(&library);
    let mut progress = saved_and_loaded(&progress);
    assert_eq!(
        (progress.begin_day(&library), progress.cash, progress.minute),
        (vec![], 12, 480)
    );
    assert_eq!(
        progress.next_day(&library),
        Morning::Begun(vec![Effect::flag("late"), Effect::Save])
    );
    assert_eq!(progress.next_day(&library), Morning::WeekOver);
    assert_eq!((progress.day, progress.cash, progress.minute), (4, 20, 510));
}

#[test]
fn a_decision_and_a_cancellation_each_pay_once() {
    let (library, mut progress) = (week(), Progress::default());
    let job = progress.studio(&library).unwrap();
    assert_eq!([1, 2].map(|option| progress.decide(job, option)), [[], []]);
    assert!(!progress.has_lost(&library, Feature::Blue));
    for _ in 0..2 {
        progress.decide(job, 0);
        progress.cancel(&library.subscriptions[0]);
    }
    assert_eq!(
        (progress.cash, progress.decision(job).unwrap().text.as_str()),
        (80, "Sell")
    );
    assert_eq!(
        Vec::from_iter(&progress.flags),
        ["cancelled-blue", "chose", "sold"]
    );
    assert!(
        progress.has_lost(&library, Feature::Blue)
            && !progress.has_lost(&library, Feature::Corners)
    );
}

#[test]
fn notices_are_due_until_delivered_or_stale() {
    let library = week();
    let due = |progress: &Progress| {
        progress
            .due_notices(&library)
            .iter()
            .map(|notice| notice.meta.id.as_str())
            .collect::<Vec<_>>()
    };
    assert_eq!(due(&with(1, &["chose", "searched"])), ["hello"]);
    assert_eq!(due(&with(4, &["chose"])), ["nag"]);
    let mut progress = with(1, &["chose"]);
    assert_eq!(
        progress.deliver(&library.notices[1]),
        [Effect::flag("nagged")]
    );
    assert_eq!(due(&progress), ["hello"]);
}

#[test]
fn achievements_are_awarded_once_and_may_earn_each_other() {
    let (library, mut progress) = (week(), with(1, &["sold"]));
    assert_eq!(progress.award(&library), []);
    progress.set("chose");
    let achieve = |id: &str| Effect::Achieve(id.into());
    assert_eq!(
        progress.award(&library),
        [achieve("b-chose"), Effect::flag("proud"), achieve("a-both")]
    );
    assert_eq!(progress.award(&library), []);
}
