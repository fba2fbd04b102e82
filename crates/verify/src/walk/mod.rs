//! The order of the checks, which is MLIR's: an op, then its regions, then the isolated ops in them,
//! then its rules about its regions. Isolation, symbol uses and dominance each take a later pass. The first
//! pass looks ahead for them, so they are made only if they may find something.

mod halves;

use irlab_ir::schema::Trait;
use irlab_ir::{Block, Error, Ir, Op, Region, Result, SmallVec, Type, Value, ValueDef};
use irlab_syntax::forms::text_op::is_foreign_op;

use crate::checks::op_schema::Accepted;
use crate::checks::{blocks, classic, dialects, dominance, isolation, op_schema, region_edges, symbols, traits};
use crate::hooks::{VerifyLoop, VerifyRegions};
use crate::{Dominance, SymbolTables};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnError {
    /// Where `mlir-opt` stops. It still checks the sibling of a function that failed.
    Stop,
    /// Report each error that does not follow from another.
    KeepGoing,
}

/// Checks `root` and all that is in it.
pub fn verify(ir: &Ir, root: Op, on_error: OnError) -> Vec<Error> {
    verify_with(ir, root, on_error, &mut Dominance::default())
}

/// The same, in the tables of `dominance`. Those are as big as the program, however small `root` is.
pub fn verify_with(ir: &Ir, root: Op, on_error: OnError, dominance: &mut Dominance) -> Vec<Error> {
    dominance.invalidate_all();
    let mut verifier = Verifier::new(ir, on_error, dominance);
    _ = verifier.op_and_dominance(root);
    verifier.errors
}

/// Visits the ops of one region at a time, the latest region found first, going into those ops for
/// which `visit` returns true. MLIR finds errors and symbol uses in this order.
pub fn walk_by_region<E>(ir: &Ir, regions: &[Region], mut visit: impl FnMut(Op) -> Result<bool, E>) -> Result<(), E> {
    let mut pending: SmallVec<[Region; 8]> = regions.into();
    while let Some(region) = pending.pop() {
        for op in ir.region_ops(region) {
            if visit(op)? {
                ir.regions(op).iter().for_each(|&region| pending.push(region));
            }
        }
    }
    Ok(())
}

struct Stopped;

type Flow = Result<(), Stopped>;

struct Verifier<'a, 'c> {
    ir: &'a Ir<'c>,
    on_error: OnError,
    errors: Vec<Error>,
    dominance: &'a mut Dominance,
    accepted: Accepted,
    /// Also knows which ops have failed.
    symbols: SymbolTables,
    /// The region of the nearest isolated op.
    wall: Option<Region>,
    /// How many operands have looked as if they might break dominance or isolation.
    doubts: usize,
    /// The ops with a `VerifySymbolUses` hook whose symbol table has not been left yet.
    symbol_users: Vec<Op>,
    /// Both cores are busy.
    is_shared: bool,
}

impl<'a, 'c> Verifier<'a, 'c> {
    fn new(ir: &'a Ir<'c>, on_error: OnError, dominance: &'a mut Dominance) -> Self {
        let mut symbols = SymbolTables::for_verifier();
        symbols.broken.extend(&ir.written.suspects);
        let (errors, accepted, symbol_users) = Default::default();
        Self {
            ir,
            on_error,
            errors,
            dominance,
            accepted,
            symbols,
            wall: None,
            doubts: 0,
            symbol_users,
            is_shared: false,
        }
    }

    /// After an error the first pass may have left out ops.
    fn has_seen_all(&self) -> bool {
        self.errors.is_empty() && self.symbols.broken.is_empty()
    }

    #[inline]
    fn look_ahead(&mut self, op: Op, block: Block) {
        let ir = self.ir;
        for &value in ir.operands(op) {
            let is_inside = |home| {
                home == block
                    || self.wall.zip(ir.block_region(home)).is_some_and(|(wall, home)| ir.region_contains(wall, home))
            };
            let is_sound =
                ir.value_block(value).is_some_and(is_inside) && self.dominance.value_dominates(ir, value, op);
            self.doubts += usize::from(!is_sound);
        }
        if !dialects::symbol_hooks(ir, op).is_empty() {
            self.symbol_users.push(op);
        }
    }

    #[inline]
    fn report(&mut self, result: Result) -> Flow {
        let Err(error) = result else { return Ok(()) };
        self.errors.push(error);
        if self.on_error == OnError::Stop { Err(Stopped) } else { Ok(()) }
    }

    /// Reports a fault that later checks of `op`, and checks that read `op`, cannot work around.
    #[inline]
    fn report_breaking(&mut self, op: Op, result: Result) -> Flow {
        if result.is_err() {
            self.symbols.broken.insert(op);
        }
        self.report(result)
    }

    #[inline]
    fn is_broken(&self, op: Op) -> bool {
        !self.symbols.broken.is_empty() && self.symbols.broken.contains(&op)
    }

    /// Whether the op rests on something that was already reported.
    fn cannot_be_judged(&self, op: Op) -> bool {
        let ir = self.ir;
        let reads_parent = ir.has_trait(op, Trait::HasParent) || ir.has_trait(op, Trait::Terminator);
        if self.is_broken(op) || reads_parent && ir.parent_op(op).is_some_and(|parent| self.is_broken(parent)) {
            return true;
        }
        // Where the parser found nothing wrong, a value without a type or a definition is a fault to report.
        if !ir.written.has_errors {
            return false;
        }
        let is_unknown = |&value: &Value| ir.type_of(value) == Type::UNKNOWN;
        let is_undefined = |&value: &Value| value != Value::NULL && ir.value_def(value) == ValueDef::Missing;
        let ends_unreadably = |&region: &Region| {
            ir.blocks(region).filter_map(|block| ir.last_op(block)).any(|last| ir.written.suspects.contains(&last))
        };
        let mut blocks =
            ir.successors(op).iter().copied().chain(ir.regions(op).iter().filter_map(|&region| ir.entry_block(region)));
        ir.operands(op).iter().any(is_undefined)
            || ir.info(op).schema.is_some() && blocks.any(|block| ir.arguments(block).iter().any(is_unknown))
            || !ir.has_trait(op, Trait::IsolatedFromAbove) && ir.regions(op).iter().any(ends_unreadably)
    }

    fn is_checked_apart(&self, op: Op) -> bool {
        self.ir.has_trait(op, Trait::IsolatedFromAbove) && !self.ir.regions(op).is_empty()
    }

    fn op_and_dominance(&mut self, root: Op) -> Flow {
        let doubts = self.doubts;
        self.op(root)?;
        if self.doubts == doubts && self.has_seen_all() {
            return Ok(());
        }
        let ir = self.ir;
        let mut pending = vec![root];
        while let Some(parent) = pending.pop() {
            for block in ir.regions(parent).iter().flat_map(|&region| ir.blocks(region)) {
                let reachable = self.dominance.is_reachable(ir, block);
                for op in ir.ops(block) {
                    if reachable && !self.is_broken(op) {
                        let result = dominance::check_operands(ir, self.dominance, op);
                        self.report(result)?;
                    }
                    if !ir.regions(op).is_empty() && !self.is_checked_apart(op) {
                        pending.push(op);
                    }
                }
            }
        }
        Ok(())
    }

    fn op(&mut self, op: Op) -> Flow {
        let ir = self.ir;
        if self.on_error == OnError::KeepGoing && self.cannot_be_judged(op) {
            self.symbols.broken.insert(op);
        } else {
            let result = check_on_entry(ir, op, &mut self.accepted);
            self.report_breaking(op, result)?;
        }
        if !ir.regions(op).is_empty() {
            self.regions(op)
        } else if self.is_broken(op) {
            Ok(())
        } else {
            self.report(check_on_exit(ir, op))?;
            if ir.has_trait(op, Trait::SymbolTable) { self.symbol_table(op, self.symbol_users.len()) } else { Ok(()) }
        }
    }

    #[inline(never)]
    fn regions(&mut self, op: Op) -> Flow {
        let ir = self.ir;
        let (outer_wall, doubts, first_user) = (self.wall, self.doubts, self.symbol_users.len());
        let (is_isolated, mut children_are_sound, mut apart) =
            (ir.has_trait(op, Trait::IsolatedFromAbove), true, Vec::new());
        for &region in ir.regions(op) {
            self.wall = if is_isolated { Some(region) } else { outer_wall };
            if let Some(flow) = self.share_blocks(region, &mut apart) {
                flow?;
                continue;
            }
            for block in ir.blocks(region) {
                children_are_sound &= self.block(block, &mut apart)?;
            }
        }
        self.share_isolated_ops(&apart).unwrap_or_else(|| self.isolated_ops(&apart))?;
        self.wall = outer_wall;
        if children_are_sound && !self.is_broken(op) {
            self.report(check_on_exit(ir, op))?;
        }
        if is_isolated && !(self.doubts == doubts && self.has_seen_all()) {
            self.isolation(op)?;
        }
        if ir.has_trait(op, Trait::SymbolTable) {
            self.symbol_table(op, first_user)?;
        }
        Ok(())
    }

    /// One that fails does not keep its siblings from being checked.
    fn isolated_ops(&mut self, ops: &[Op]) -> Flow {
        let doubts = self.doubts;
        let failures = ops.iter().filter(|&&op| self.op_and_dominance(op).is_err()).count();
        self.doubts = doubts;
        if failures == 0 { Ok(()) } else { Err(Stopped) }
    }

    /// Returns whether the block's owner can rely on its terminator.
    fn block(&mut self, block: Block, apart: &mut Vec<Op>) -> Result<bool, Stopped> {
        let ir = self.ir;
        let on_entry = blocks::check_on_entry(ir, block);
        let mut sound = on_entry.is_ok();
        self.report(on_entry)?;
        match self.share_block(block, apart) {
            Some(flow) => flow?,
            None => ir.ops(block).try_for_each(|op| self.op_in_block(op, block, sound, apart))?,
        }
        sound &= !self.is_unfinished(block);
        if sound {
            let on_exit = blocks::check_on_exit(ir, block);
            sound = on_exit.is_ok();
            self.report(on_exit)?;
        }
        Ok(sound)
    }

    #[inline]
    fn op_in_block(&mut self, op: Op, block: Block, is_sound: bool, apart: &mut Vec<Op>) -> Flow {
        self.look_ahead(op, block);
        if self.is_checked_apart(op) {
            apart.push(op);
        } else if is_sound || self.ir.successors(op).is_empty() {
            self.op(op)?;
        }
        Ok(())
    }

    /// The block's last op, or a terminator that is out of place, has been reported.
    fn is_unfinished(&self, block: Block) -> bool {
        let ends = |op| self.ir.next_op(op).is_none() || self.ir.has_trait(op, Trait::Terminator);
        !self.symbols.broken.is_empty() && self.ir.ops(block).any(|op| ends(op) && self.is_broken(op))
    }

    fn isolation(&mut self, isolated: Op) -> Flow {
        let ir = self.ir;
        ir.regions(isolated).iter().try_for_each(|&region| {
            walk_by_region(ir, &[region], |op| {
                if !self.is_broken(op) {
                    self.report_breaking(op, isolation::check_operands(ir, isolated, region, op))?;
                }
                Ok(!ir.has_trait(op, Trait::IsolatedFromAbove))
            })
        })
    }

    /// The table's own users start at `first_user`.
    fn symbol_table(&mut self, table: Op, first_user: usize) -> Flow {
        let (ir, users) = (self.ir, self.symbol_users.split_off(first_user));
        if !self.is_broken(table) {
            self.report(symbols::check_table_shape(ir, table))?;
        }
        symbols::redefinitions(ir, table).try_for_each(|error| self.report(Err(error)))?;
        let hooks = |op| dialects::symbol_hooks(ir, op).into_iter();
        if self.has_seen_all()
            && users.into_iter().all(|op| hooks(op).all(|hook| hook(ir, op, &mut self.symbols).is_ok()))
        {
            return Ok(());
        }
        walk_by_region(ir, ir.regions(table), |op| {
            for hook in hooks(op) {
                if !self.is_broken(op) {
                    let result = hook(ir, op, &mut self.symbols);
                    if !std::mem::take(&mut self.symbols.met_broken) {
                        self.report(result)?;
                    }
                }
            }
            // Text that was not understood may be a symbol table.
            Ok(!ir.has_trait(op, Trait::SymbolTable) && !is_foreign_op(ir, op) && !ir.written.suspects.contains(&op))
        })
    }
}

#[inline]
fn check_on_entry(ir: &Ir, op: Op, accepted: &mut Accepted) -> Result {
    blocks::check_operands_exist(ir, op)?;
    if ir.is_classic() {
        classic::check(ir, op)?;
    }
    dialects::check_attributes(ir, op)?;
    if let Some(schema) = &ir.info(op).schema {
        op_schema::check(ir, op, schema, accepted)?;
    }
    blocks::check_regions(ir, op)
}

#[inline]
fn check_on_exit(ir: &Ir, op: Op) -> Result {
    let info = ir.info(op);
    if info.schema.is_none() {
        return dialects::check_unregistered(ir, op);
    }
    traits::check_inferred_results(ir, op)?;
    if !ir.regions(op).is_empty() {
        traits::check_implicit_terminators(ir, op)?;
        info.hooks.all::<VerifyLoop>().try_for_each(|hook| hook.0(ir, op))?;
        region_edges::check(ir, op)?;
    }
    info.hooks.all::<VerifyRegions>().try_for_each(|hook| hook.0(ir, op))
}
