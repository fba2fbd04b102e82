use irlab_ir::{Ir, Op, SideTable};

/// The ops that the greedy driver has yet to look at, the latest first.
#[derive(Default)]
pub(super) struct Worklist {
    /// The op whose regions the driver works on. Nothing is queued while there is none.
    pub scope: Option<Op>,
    stack: Vec<Op>,
    queued: SideTable<Op, bool>,
    /// Ops that have lost a use without being queued for it, and so may be dead.
    pub neglected: Vec<Op>,
}

impl Worklist {
    /// Queues the op and those around it, since a change inside an op may let it simplify.
    #[inline]
    pub fn add(&mut self, ir: &Ir, op: Op) {
        let mut next = self.scope.and(Some(op));
        while let Some(each) = next.filter(|_| next != self.scope) {
            self.push(each);
            next = ir.parent_op(each);
        }
    }

    #[inline]
    pub fn push(&mut self, op: Op) {
        if !std::mem::replace(&mut self.queued[op], true) {
            self.stack.push(op);
        }
    }

    /// Queues the definitions that will have at most one user left when `op` is gone.
    pub fn add_definitions(&mut self, ir: &Ir, op: Op) {
        if self.scope.is_none() {
            return;
        }
        let mut previous = None;
        for &value in ir.operands(op).iter().filter(|&&value| previous.replace(value) != Some(value)) {
            let Some(definition) = ir.defining_op(value) else { continue };
            let mut others = ir.users(value).filter(|&user| user != op);
            if others.next().is_none_or(|first| others.all(|user| user == first)) {
                self.add(ir, definition);
            }
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Op> {
        let op = self.stack.pop()?;
        self.queued[op] = false;
        Some(op)
    }

    pub fn len(&self) -> usize {
        self.stack.len()
    }

    pub fn reverse(&mut self) {
        self.stack.reverse();
    }

    pub fn clear(&mut self) {
        while self.pop().is_some() {}
        self.neglected.clear();
    }
}
