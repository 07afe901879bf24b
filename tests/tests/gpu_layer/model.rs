//! Random programs on several streams, compared with a model on the CPU.
//!
//! The model says what each buffer holds, and which calls are refused.
#![forbid(unsafe_code)]

use std::collections::BTreeMap;
use std::ops::Range;

use cuda_typed::gpu::{
    Buffer, Download, ErrorKind, Gpu, Graph, Pinned, Result, Shared, Stream, View, ViewMut,
};

use crate::support::{Mix, assert_in_use, gpu, streams};

const STREAMS: usize = 3;

enum Memory {
    Buffer(Buffer<u32>),
    Pinned(Pinned<u32>),
    Shared(Shared<u32>),
}

impl Memory {
    fn view(&self, range: Range<usize>) -> View<'_, u32> {
        match self {
            Self::Buffer(it) => it.slice(range),
            Self::Pinned(it) => it.slice(range),
            Self::Shared(it) => it.slice(range),
        }
    }

    fn view_mut(&mut self, range: Range<usize>) -> ViewMut<'_, u32> {
        match self {
            Self::Buffer(it) => it.slice_mut(range),
            Self::Pinned(it) => it.slice_mut(range),
            Self::Shared(_) => unreachable!("it is never chosen as a target"),
        }
    }
}

/// What the model knows of some memory, which a graph may keep after the program has dropped it.
struct Known {
    elements: Vec<u32>,
    /// `None` once it is shared.
    home: Option<usize>,
    awaits_replay: bool,
}

#[derive(Clone)]
struct Part {
    id: usize,
    range: Range<usize>,
}

/// `target = target * factor + source`. With no factor it is a copy, and with no source it is zero.
#[derive(Clone)]
struct Step {
    target: Part,
    source: Option<Part>,
    factor: Option<u32>,
}

struct Captured {
    graph: Graph,
    steps: Vec<Step>,
    made: Vec<usize>,
}

struct Program {
    random: fastrand::Rng,
    streams: [Stream; STREAMS],
    mix: Mix,
    live: BTreeMap<usize, Memory>,
    known: Vec<Known>,
    graphs: Vec<Captured>,
    downloads: Vec<(Download<u32>, Vec<u32>)>,
    /// How often each kind of action ended in each way.
    tally: BTreeMap<(&'static str, bool), usize>,
}

impl Program {
    fn expect(&mut self, action: &'static str, is_allowed: bool, outcome: Result<()>) -> bool {
        *self.tally.entry((action, is_allowed)).or_default() += 1;
        match outcome.map_err(|error| (error.kind(), error)) {
            Ok(()) => assert!(is_allowed, "{action} was not refused"),
            Err((ErrorKind::WrongStream | ErrorKind::NotReplayed, _)) if !is_allowed => {}
            Err((_, error)) => panic!("{action}: {error}"),
        }
        is_allowed
    }

    fn may_use(
        &self,
        on: usize,
        id: usize,
        is_written: bool,
        may_await: &dyn Fn(usize) -> bool,
    ) -> bool {
        let known = &self.known[id];
        known.home.map_or(!is_written, |home| home == on) && (!known.awaits_replay || may_await(id))
    }

    fn may_run(&self, on: usize, step: &Step, may_await: &dyn Fn(usize) -> bool) -> bool {
        self.may_use(on, step.target.id, true, may_await)
            && step
                .source
                .iter()
                .all(|it| self.may_use(on, it.id, false, may_await))
    }

    /// Some live memory, which is mostly some that `on` may use.
    fn pick(&mut self, on: usize, is_written: bool) -> Option<usize> {
        let is_careless = self.random.u8(..8) == 0;
        let fits = |id: &usize| {
            self.known[*id]
                .home
                .map_or(!is_written, |home| home == on || is_careless)
        };
        self.random
            .choice(Vec::from_iter(self.live.keys().copied().filter(fits)))
    }

    fn part(&mut self, id: usize, len: usize) -> Part {
        let start = self.random.usize(..=self.known[id].elements.len() - len);
        Part {
            id,
            range: start..start + len,
        }
    }

    fn add(&mut self, on: usize, memory: Memory, elements: Vec<u32>, awaits_replay: bool) -> usize {
        self.live.insert(self.known.len(), memory);
        self.known.push(Known {
            elements,
            home: Some(on),
            awaits_replay,
        });
        self.known.len() - 1
    }

    fn allocate(&mut self, on: usize) -> Result<()> {
        let (stream, len) = (
            &self.streams[on],
            self.random.choice([0, 1, 5, 64, 300, 2000]).unwrap(),
        );
        let elements = Vec::from_iter((0..len).map(|_| self.random.u32(..)));
        let memory = match self.random.u8(..4) {
            0 => {
                let mut pinned = stream.pinned(len)?;
                pinned.on_host()?.copy_from_slice(&elements);
                Memory::Pinned(pinned)
            }
            _ => Memory::Buffer(stream.upload(&elements)?),
        };
        self.add(on, memory, elements, false);
        Ok(())
    }

    /// Queues a random step, and gives it if that was allowed.
    fn queue(&mut self, on: usize, is_captured: bool) -> Option<Step> {
        let target = self.pick(on, true)?;
        let source = self.pick(on, false).filter(|source| *source != target);
        let most = source
            .iter()
            .chain([&target])
            .map(|id| self.known[*id].elements.len())
            .min()?;
        let len = self.random.usize(most / 2..=most);
        let step = Step {
            target: self.part(target, len),
            source: source.map(|id| self.part(id, len)),
            factor: self.random.bool().then(|| self.random.u32(..) | 1),
        };
        let (stream, mut memory) = (&self.streams[on], self.live.remove(&target)?);
        let view = memory.view_mut(step.target.range.clone());
        let source = step
            .source
            .as_ref()
            .map(|it| self.live[&it.id].view(it.range.clone()));
        let (action, outcome) = match (source, step.factor) {
            (None, _) => ("zero", stream.zero(view)),
            (Some(source), None) => ("copy", stream.copy(view, source)),
            (Some(source), Some(factor)) => ("launch", self.mix.run(stream, view, factor, source)),
        };
        self.live.insert(target, memory);
        self.expect(action, self.may_run(on, &step, &|_| is_captured), outcome)
            .then_some(step)
    }

    fn apply(&mut self, step: &Step) {
        let (factor, source) = match &step.source {
            Some(it) => (
                step.factor.unwrap_or(0),
                self.known[it.id].elements[it.range.clone()].to_vec(),
            ),
            None => (0, vec![0; step.target.range.len()]),
        };
        for (y, x) in self.known[step.target.id].elements[step.target.range.clone()]
            .iter_mut()
            .zip(source)
        {
            *y = y.wrapping_mul(factor).wrapping_add(x);
        }
    }

    fn drop_something(&mut self) {
        match self.random.u8(..8) {
            0 if !self.graphs.is_empty() => drop(self.graphs.remove(0)),
            1 => drop(self.downloads.pop()),
            2 => self.mix = Mix::new(self.streams[0].gpu()),
            _ => {
                let id = self.random.choice(self.live.keys().copied());
                drop(id.map(|id| self.live.remove(&id)));
            }
        }
    }

    fn capture(&mut self, on: usize) -> Result<()> {
        let stream = self.streams[on].clone();
        // An update would hand on buffers that nothing has written, whose elements no model knows.
        let has_run = |it: &Captured| it.made.iter().all(|id| !self.known[*id].awaits_replay);
        let old = self.graphs.pop_if(|it| has_run(it) && self.random.bool());
        let (mut steps, mut made) = (Vec::new(), Vec::new());
        let queue = || {
            for _ in 0..self.random.u8(..6) {
                match self.random.u8(..8) {
                    0 => {
                        let id = self.add(on, Memory::Buffer(stream.zeros(64)?), vec![0; 64], true);
                        steps.push(Step {
                            target: Part { id, range: 0..64 },
                            source: None,
                            factor: None,
                        });
                        made.push(id);
                    }
                    1 => self.drop_something(),
                    2 => self.run((on + 1) % STREAMS),
                    _ => steps.extend(self.queue(on, true)),
                }
            }
            Ok(())
        };
        let graph = match old {
            Some(Captured { mut graph, .. }) => graph.update(&stream, queue).map(|()| graph)?,
            None => stream.capture(queue)?.0,
        };
        self.graphs.push(Captured { graph, steps, made });
        if self.random.bool() {
            self.replay(on, self.graphs.len() - 1);
        }
        Ok(())
    }

    fn run(&mut self, on: usize) {
        if let Some(step) = self.queue(on, false) {
            self.apply(&step);
        }
    }

    fn replay(&mut self, on: usize, index: usize) {
        let Captured { graph, steps, made } = &self.graphs[index];
        let is_allowed = steps
            .iter()
            .all(|step| self.may_run(on, step, &|id| made.contains(&id)));
        let (outcome, steps, made) = (graph.replay(&self.streams[on]), steps.clone(), made.clone());
        if self.expect("replay", is_allowed, outcome) {
            steps.iter().for_each(|step| self.apply(step));
            made.iter()
                .for_each(|id| self.known[*id].awaits_replay = false);
        }
    }

    fn move_or_share(&mut self, id: usize) {
        let (to, is_allowed) = (self.random.usize(..STREAMS), !self.known[id].awaits_replay);
        let (action, home, outcome) = match self.live.get_mut(&id).unwrap() {
            _ if self.known[id].home == Some(to) => {
                let Some(Memory::Buffer(buffer)) = self.live.remove(&id) else {
                    return;
                };
                (
                    "share",
                    None,
                    buffer
                        .share()
                        .map(|it| _ = self.live.insert(id, Memory::Shared(it))),
                )
            }
            Memory::Buffer(it) => ("move", Some(to), it.move_to(&self.streams[to])),
            Memory::Pinned(it) => ("move", Some(to), it.move_to(&self.streams[to])),
            Memory::Shared(_) => return,
        };
        if self.expect(action, is_allowed, outcome) {
            self.known[id].home = home;
        }
    }

    fn compare(&mut self, on: usize, id: usize) {
        let (expected, is_allowed) = (
            self.known[id].elements.clone(),
            self.may_use(on, id, false, &|_| false),
        );
        let outcome = match self.live.get_mut(&id).unwrap() {
            Memory::Pinned(pinned) => return assert_eq!(*pinned.on_host().unwrap(), expected),
            memory if is_allowed && self.random.bool() => {
                let download = self.streams[on].download_async(memory.view(0..expected.len()));
                return self.downloads.push((download, expected));
            }
            memory => self.streams[on].download(memory.view(0..expected.len())),
        };
        self.expect(
            "download",
            is_allowed,
            outcome.map(|elements| assert_eq!(elements, expected)),
        );
    }

    fn act(&mut self) -> Result<()> {
        let on = self.random.usize(..STREAMS);
        match (self.random.u8(..20), self.pick(on, false)) {
            (0..3, _) => self.allocate(on)?,
            (3..5, _) => self.drop_something(),
            (5, _) => self.capture(on)?,
            (6..8, _) if !self.graphs.is_empty() => {
                let index = self.random.usize(..self.graphs.len());
                self.replay(on, index);
            }
            (8..10, Some(id)) => self.move_or_share(id),
            (10, Some(id)) => self.compare(on, id),
            _ => self.run(on),
        }
        Ok(())
    }
}

fn run_program(gpu: &Gpu, seed: u64, tally: &mut BTreeMap<(&str, bool), usize>) -> Result<()> {
    let mut program = Program {
        random: fastrand::Rng::with_seed(seed),
        streams: streams(gpu),
        mix: Mix::new(gpu),
        live: BTreeMap::new(),
        known: Vec::new(),
        graphs: Vec::new(),
        downloads: Vec::new(),
        tally: BTreeMap::new(),
    };
    (0..400).try_for_each(|_| program.act())?;
    for id in Vec::from_iter(program.live.keys().copied()) {
        program.compare(program.known[id].home.unwrap_or(0), id);
    }
    for (download, expected) in program.downloads {
        assert_eq!(pollster::block_on(download)?, expected);
    }
    program
        .tally
        .into_iter()
        .for_each(|(key, count)| *tally.entry(key).or_default() += count);
    Ok(())
}

/// `CUDA_TYPED_TEST_SEEDS` gives another number of programs.
#[test]
fn random_programs_agree_with_the_model() -> Result<()> {
    let seeds = std::env::var("CUDA_TYPED_TEST_SEEDS").map_or(50, |it| it.parse().unwrap());
    let (gpu, mut tally) = (gpu(), BTreeMap::new());
    for seed in 0..seeds {
        print!("seed {seed}; ");
        run_program(&gpu, seed, &mut tally)?;
        assert_in_use(&gpu, 0);
    }
    println!("{tally:?}");
    assert_eq!(
        tally.len(),
        2 * 7,
        "each action is to be both allowed and refused"
    );
    Ok(())
}
