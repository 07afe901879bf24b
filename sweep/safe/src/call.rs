//! One call of a method: where its resources, values and closures come from, and its results go.

use std::collections::BTreeSet;
use std::fmt::{self, Debug, Write};
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cuda_typed::CallError;
use fastrand::Rng;

use crate::journal::{Entry, FAILED, MISSING};
use crate::methods::{Case, Method, Rules};
use crate::pool::{Pool, Resource, Shared};
use crate::values::{Draw, Source};

/// The calls that may fail to make a resource before the machine is taken to have none.
const ATTEMPTS: usize = 2000;

/// On a GPU, after this long a hundredth of those are enough. A lookup of a MIG instance takes many milliseconds.
const SEARCH: Duration = Duration::from_secs(2);

/// What the calls of a job share.
pub struct World {
    pub pool: Pool,
    /// Those that the policy allows.
    pub methods: Vec<&'static Method>,
    rules: Rules,
    unavailable: Mutex<BTreeSet<&'static str>>,
}

impl World {
    pub fn new(rules: Rules) -> Arc<Self> {
        Arc::new(Self {
            pool: Pool::default(),
            methods: Vec::from_iter(rules.methods().filter(|method| rules.allows(method))),
            rules,
            unavailable: Mutex::default(),
        })
    }

    pub fn call(self: &Arc<Self>, method: &'static Method, case: &Case, rng: &mut Rng) {
        self.call_while_making(&[], method, case, rng);
    }

    /// Calls one of the methods that are `wanted`, with any of its keys.
    pub fn call_any(self: &Arc<Self>, rng: &mut Rng, wanted: impl Fn(&Method) -> bool) {
        if let Some((method, case)) = self.choose(rng, wanted) {
            self.call(method, case, rng);
        }
    }

    /// Drops everything, and waits for closures, since the library must be idle at exit.
    pub fn end(self: Arc<Self>, rng: &mut Rng) {
        let _entry = Entry::open("end", "");
        let start = Instant::now();
        // The driver may never call a closure whose context is gone.
        while Arc::strong_count(&self) > 1 && start.elapsed() < Duration::from_secs(10) {
            while self.pool.drop_any(rng) {}
            std::thread::sleep(Duration::from_millis(1));
        }
        while self.pool.drop_any(rng) {}
    }

    fn choose(
        &self,
        rng: &mut Rng,
        wanted: impl Fn(&Method) -> bool,
    ) -> Option<(&'static Method, &'static Case)> {
        let methods = Vec::from_iter(self.methods.iter().filter(|method| wanted(method)));
        let method = *rng.choice(methods)?;
        Some((method, rng.choice(method.cases)?))
    }

    fn call_while_making(
        self: &Arc<Self>,
        making: &[&'static str],
        method: &'static Method,
        (key, invoke): &Case,
        rng: &mut Rng,
    ) {
        if self.rules.may_pass(key) {
            invoke(&mut Call {
                world: self,
                making,
                method,
                source: Source::new(rng.fork(), self.rules, method),
                entry: None,
            });
        }
    }
}

pub struct Call<'a> {
    world: &'a Arc<World>,
    /// The resources for whose sake this call is made. It cannot make those in turn.
    making: &'a [&'static str],
    method: &'static Method,
    source: Source,
    entry: Option<Entry>,
}

impl Call<'_> {
    pub fn draw<T: Draw>(&mut self, place: &str) -> T {
        T::draw(&mut self.source, place)
    }

    pub fn share<R: Resource>(&mut self) -> Option<Arc<R>> {
        self.obtain(R::NAME, Pool::share)?.downcast().ok()
    }

    /// Gives `None` if another thread is using the one that it chose, which that thread then drops.
    pub fn take<R: Resource>(&mut self) -> Option<R> {
        Arc::into_inner(self.obtain(R::NAME, Pool::remove)?.downcast().ok()?)
    }

    pub fn keep<R: Resource>(&mut self, resource: R) {
        (self.world.pool).add(R::NAME, Arc::new(resource), &mut self.source.rng);
    }

    /// Gets a resource from the pool, after calling methods that give one if there is none.
    fn obtain(
        &mut self,
        name: &'static str,
        get: fn(&Pool, &'static str, &mut Rng) -> Option<Shared>,
    ) -> Option<Shared> {
        let (world, rng) = (self.world, &mut self.source.rng);
        let making = [self.making, &[name]].concat();
        let is_maker = |it: &Method| it.gives == Some(name) && !it.functions.is_empty();
        let start = Instant::now();
        let goes_on = |tried: &usize| {
            *tried < ATTEMPTS / 100 || self.world.rules.policy.is_none() || start.elapsed() < SEARCH
        };
        for _ in (0..ATTEMPTS).take_while(goes_on) {
            if let Some(resource) = get(&world.pool, name, rng) {
                return Some(resource);
            }
            if self.making.contains(&name) || world.unavailable.lock().unwrap().contains(name) {
                return None;
            }
            let (method, case) = world.choose(rng, is_maker)?;
            world.call_while_making(&making, method, case, rng);
        }
        world.unavailable.lock().unwrap().insert(name);
        None
    }

    pub fn reaction(&mut self) -> Reaction {
        let rng = &mut self.source.rng;
        Reaction {
            kind: (rng.choice([Kind::Idle, Kind::Panic, Kind::Call, Kind::Drop])).unwrap(),
            seed: rng.u64(..),
            owner: self.method.owner,
            world: Arc::clone(self.world),
            runs: AtomicU8::new(0),
        }
    }

    pub fn announce(&mut self, arguments: &[&dyn Debug]) {
        let arguments = Vec::from_iter(arguments.iter().map(|it| abridged(it)));
        self.entry = Some(Entry::open(self.method.name, &arguments.join(", ")));
    }

    pub fn settle<T, E: CallError>(&mut self, result: Result<T, E>) -> Option<T> {
        let mut entry = self.entry.take()?;
        let outcome = |error: E| error.reason().map_or(MISSING, |_| FAILED);
        result.map_err(|error| entry.outcome = outcome(error)).ok()
    }
}

/// What a closure does when the library calls it.
pub struct Reaction {
    kind: Kind,
    seed: u64,
    owner: &'static str,
    world: Arc<World>,
    runs: AtomicU8,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Idle,
    Panic,
    /// Calls a method of the type that was given the closure.
    Call,
    /// Drops a resource or a guard, which may be its own.
    Drop,
}

impl Reaction {
    pub fn run(&self) {
        // A call that fails is logged, which would run a closure for the log again without end.
        let next = |runs| (runs < 2).then_some(runs + 1);
        let Ok(runs) = (self.runs).fetch_update(Ordering::Relaxed, Ordering::Relaxed, next) else {
            return;
        };
        let rng = &mut Rng::with_seed(self.seed ^ u64::from(runs));
        match self.kind {
            Kind::Idle => {}
            Kind::Panic => std::panic::resume_unwind(Box::new(())),
            Kind::Call => self.world.call_any(rng, |it| it.owner == self.owner),
            Kind::Drop => _ = self.world.pool.drop_any(rng),
        }
    }
}

impl Debug for Reaction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "|..| {:?}", self.kind)
    }
}

/// Uses a result, so that valgrind sees whether it is initialised.
pub fn read(value: &dyn Debug) {
    std::hint::black_box(abridged(value));
}

/// The start of a value's `Debug` form.
fn abridged(value: &dyn Debug) -> String {
    struct Start(String);

    impl Write for Start {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let end = text.floor_char_boundary(240 - self.0.len());
            self.0 += &text[..end];
            (end == text.len()).then_some(()).ok_or(fmt::Error)
        }
    }

    let mut start = Start(String::new());
    let ending = write!(start, "{value:?}").map_or("...", |()| "");
    start.0 + ending
}
