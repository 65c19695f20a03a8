//! What a recorder reported of one run. `assets/recorders/README.md` describes the events.

use std::collections::HashMap;
use std::ops::Range;

use serde_json::Value;

use crate::progress;

/// An event's place in its recording. Later events have greater ones.
pub(crate) type Moment = usize;

#[derive(Debug)]
pub(super) struct Event {
    /// The line that was running, counted from 1.
    pub(super) line: usize,
    /// The number of the call that was running. The top level of the program is call 0.
    pub(super) call: usize,
    pub(super) action: Action,
    /// The variable, container or function, or the text of a test. It is empty for a line.
    pub(super) name: String,
    /// For a `Get` or a `Put`, an array of what was in the brackets.
    pub(super) keys: Value,
    /// For a call, an array of its arguments.
    pub(super) value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Action {
    Line,
    Call,
    Return,
    Throw,
    Set,
    Outer,
    Get,
    Put,
    Shared,
    Add,
    Take,
    Test,
    Limit,
    Failed,
}

#[derive(Debug)]
pub(super) struct Call {
    pub(super) caller: usize,
    /// From its `Call` event to just after its last one.
    pub(super) moments: Range<Moment>,
}

#[derive(Debug, Default)]
pub(super) struct Recording {
    pub(super) events: Vec<Event>,
    pub(super) calls: Vec<Call>,
    /// Where the case that is watched begins. Earlier events only tell where its values came from.
    pub(super) first: Moment,
    /// The recorder reached its limit, and ended the program.
    pub(super) is_cut_off: bool,
    /// What the recorder said if it could not do its work.
    pub(super) failure: Option<String>,
    /// For each name, the moments at which it was assigned, or something in it was.
    writes: HashMap<String, Vec<Moment>>,
}

impl Recording {
    /// A line that is no event is left out. The last one may be unfinished, if the program was stopped.
    pub(super) fn parse(text: &str) -> Self {
        let mut recording =
            Self { calls: vec![Call { caller: 0, moments: 0..usize::MAX }], ..Self::default() };
        // The number and the line of each call that is running.
        let mut running = vec![(0, 0)];
        for (index, line) in text.lines().enumerate() {
            if let Some(event) = read_event(line) {
                recording.add(event, &mut running);
            }
            if index % 4096 == 0 {
                progress::checkpoint();
            }
        }
        recording
    }

    fn add(&mut self, mut event: Event, running: &mut Vec<(usize, usize)>) {
        let now = self.events.len();
        if event.action == Action::Call {
            let caller = running.last().map_or(0, |&(call, _)| call);
            running.push((self.calls.len(), event.line));
            self.calls.push(Call { caller, moments: now..usize::MAX });
        }
        let Some((call, line)) = running.last_mut() else { return };
        if event.action == Action::Line {
            *line = event.line;
        }
        (event.call, event.line) = (*call, *line);
        match event.action {
            Action::Limit => return self.is_cut_off = true,
            Action::Failed => return self.failure = Some(event.name),
            Action::Return | Action::Throw if event.call > 0 => {
                self.calls[event.call].moments.end = now + 1;
                running.pop();
            }
            Action::Set | Action::Outer | Action::Put => {
                self.writes.entry(event.name.clone()).or_default().push(now);
            }
            _ => {}
        }
        self.events.push(event);
        if self.is_parameter(now) {
            let argument = self.events[now].value.clone();
            let began = self.calls[self.events[now].call].moments.start;
            if let Value::Array(arguments) = &mut self.events[began].value {
                arguments.push(argument);
            }
        }
    }

    pub(super) fn is_parameter(&self, moment: Moment) -> bool {
        let call = self.events[moment].call;
        let since_call = self.calls[call].moments.start + 1..=moment;
        let is_set = |moment: Moment| self.events[moment].action == Action::Set;
        call > 0 && is_set(moment) && since_call.into_iter().all(is_set)
    }

    pub(super) fn writes(&self, name: &str) -> &[Moment] {
        self.writes.get(name).map_or(&[], Vec::as_slice)
    }

    pub(super) fn written_names(&self) -> impl Iterator<Item = &str> {
        self.writes.keys().map(String::as_str)
    }

    fn writes_before(&self, name: &str, now: Moment) -> impl Iterator<Item = Moment> {
        let writes = self.writes(name);
        writes[..writes.partition_point(|&write| write < now)].iter().rev().copied()
    }

    /// The last assignment of a variable that still exists at this moment.
    pub(super) fn last_assignment(&self, name: &str, now: Moment) -> Option<Moment> {
        self.writes_before(name, now).find(|&write| match self.events[write].action {
            Action::Set => self.calls[self.events[write].call].moments.end >= now,
            action => action == Action::Outer,
        })
    }

    /// Where the value that a `Get` read came from: the last `Put` with its keys, or else the making of the table.
    pub(super) fn last_write_of_item(&self, get: Moment) -> Option<Moment> {
        let Event { name, keys, .. } = &self.events[get];
        self.writes_before(name, get)
            .find(|&write| self.events[write].keys == *keys)
            .or_else(|| self.making_of(name, get))
    }

    /// The last assignment of a table, other than passing it to a function.
    pub(super) fn making_of(&self, name: &str, now: Moment) -> Option<Moment> {
        self.writes_before(name, now)
            .find(|&write| self.events[write].action != Action::Put && !self.is_parameter(write))
    }

    /// The moments of the one run of a statement that this moment is in, with those of any calls that it makes.
    pub(super) fn statement(&self, moment: Moment) -> Range<Moment> {
        let call = self.events[moment].call;
        let whole_call = &self.calls[call].moments;
        let begins =
            |each: &Moment| self.events[*each].call == call && self.events[*each].action == Action::Line;
        let end_of_call = whole_call.end.min(self.events.len());
        let start = (whole_call.start..=moment).rev().find(begins).unwrap_or(whole_call.start);
        start..(moment + 1..end_of_call).find(begins).unwrap_or(end_of_call)
    }

    pub(super) fn with_action(
        &self,
        action: Action,
        moments: Range<Moment>,
    ) -> impl DoubleEndedIterator<Item = Moment> + Clone {
        moments.filter(move |&moment| self.events[moment].action == action)
    }

    /// The moments of the case that is watched.
    pub(super) fn all(&self) -> Range<Moment> {
        self.first..self.events.len()
    }
}

impl std::ops::Index<Moment> for Recording {
    type Output = Event;

    fn index(&self, moment: Moment) -> &Event {
        &self.events[moment]
    }
}

fn read_event(text: &str) -> Option<Event> {
    let mut parts = serde_json::from_str::<Vec<Value>>(text).ok()?.into_iter();
    let action = serde_json::from_value(parts.next()?).ok()?;
    let mut event =
        Event { line: 0, call: 0, action, name: String::new(), keys: Value::Null, value: Value::Null };
    match parts.next() {
        Some(Value::String(name)) => event.name = name,
        Some(line) => event.line = line.as_u64()? as usize,
        None => {}
    }
    if matches!(action, Action::Get | Action::Put) {
        event.keys = parts.next()?;
    }
    event.value = parts.next().unwrap_or_default();
    if action == Action::Call {
        event.line = std::mem::replace(&mut event.value, Value::Array(Vec::new())).as_u64()? as usize;
    }
    Some(event)
}
