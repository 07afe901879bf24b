//! The live resources, which the threads of a job share.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::{Arc, Mutex};

use fastrand::Rng;

use crate::journal::Entry;

/// The most resources of one type. A further one pushes out another.
const ROOM: usize = 4;

pub trait Resource: Any + Debug + Send + Sync {
    const NAME: &str;
}

pub type Shared = Arc<dyn Any + Send + Sync>;

#[derive(Default)]
pub struct Pool(Mutex<BTreeMap<&'static str, Vec<Shared>>>);

impl Pool {
    fn with<T>(&self, name: &'static str, work: impl FnOnce(&mut Vec<Shared>) -> T) -> T {
        work(self.0.lock().unwrap().entry(name).or_default())
    }

    pub fn add(&self, name: &'static str, resource: Shared, rng: &mut Rng) {
        let count = self.with(name, |all| {
            all.push(resource);
            all.len()
        });
        if count > ROOM {
            self.drop_one(name, rng);
        }
    }

    /// One that stays in the pool, so other threads may use it or drop it meanwhile.
    pub fn share(&self, name: &'static str, rng: &mut Rng) -> Option<Shared> {
        self.with(name, |all| rng.choice(all.iter()).cloned())
    }

    pub fn remove(&self, name: &'static str, rng: &mut Rng) -> Option<Shared> {
        self.with(name, |all| {
            let index = rng.choice(0..all.len())?;
            Some(all.swap_remove(index))
        })
    }

    /// Drops one, here or on a new thread.
    pub fn drop_one(&self, name: &'static str, rng: &mut Rng) {
        let Some(resource) = self.remove(name, rng) else {
            return;
        };
        let _entry = Entry::open("drop", name);
        if rng.u8(..4) == 0 {
            std::thread::spawn(|| drop(resource)).join().unwrap();
        } else {
            drop(resource);
        }
    }

    /// Drops one of any type. Gives `false` if the pool is empty.
    pub fn drop_any(&self, rng: &mut Rng) -> bool {
        let all = self.0.lock().unwrap();
        let names = Vec::from_iter(all.iter().filter(|it| !it.1.is_empty()).map(|it| *it.0));
        drop(all);
        let name = rng.choice(names);
        name.inspect(|name| self.drop_one(name, rng)).is_some()
    }
}
