// passes: apply-patterns
!list = tensor<8xi32>

func.func @twice(%x: !list) -> !list {
  %up = toy.sort %x : !list
  %down = toy.reverse %up : !list
  %up_again = toy.reverse %down : !list
  %sorted = toy.sort %up_again : !list
  return %sorted : !list
}

func.func @once(%x: !list) -> !list {
  %y = toy.reverse %x : !list
  return %y : !list
}

func.func @back(%x: !list) -> !list {
  %y = toy.reverse %x : !list
  %z = toy.reverse %y : !list
  return %z : !list
}
