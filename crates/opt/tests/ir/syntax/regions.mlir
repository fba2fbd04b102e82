// RUN: irlab-opt --allow-unregistered-dialect

%first, %pair:2 = "t.three"(%pair#1) : (i3) -> (i1, i2, i3)

func.func @blocks(%go: i1) -> (i32 {t.note}) {
  "t.jump"()[^late, ^late, ^exit] : () -> ()
^exit:
  %m = arith.constant 1 : i32
  return %m : i32
^late:
  cf.br ^exit
^dead(%unused: f32):
  %n = "t.before_its_definition"(%k) : (i8) -> i32
  %k = "t.make"() : () -> i8
  cf.br ^exit
}

func.func @siblings_reuse_names() {
  %one = arith.constant 1 : i32
  "t.graph"() ({
    %a = "t.cycle"(%b) : (i32) -> i32
    %b = "t.cycle"(%a) : (i32) -> i32
  }, {
  ^entry(%a: i32):
    %b = arith.constant 1 : i32
  }, {
  ^empty:
  }, {
  }) : () -> ()
  return
}
