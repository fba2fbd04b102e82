// RUN: irlab-opt %s

pdl.pattern @swap : benefit(2) {
  %types = pdl.types
  %inputs = pdl.operands : %types
  %flag = pdl.attribute
  %root = pdl.operation "toy.swap"(%inputs : !pdl.range<value>) {"flag" = %flag} -> (%types : !pdl.range<type>)
  pdl.rewrite %root {
    %all = pdl.results of %root
    %second = pdl.results 1 of %root -> !pdl.value
    %joined = pdl.range %second, %all : !pdl.value, !pdl.range<value>
    %none = pdl.range : !pdl.range<type>
    pdl.replace %root with (%joined : !pdl.range<value>)
  }
}
pdl_interp.func @matcher(%root: !pdl.operation) {
  %inputs = pdl_interp.get_operands of %root : !pdl.range<value>
  %first = pdl_interp.extract 0 of %inputs : !pdl.value
  %types = pdl_interp.get_value_type of %inputs : !pdl.range<type>
  %users = pdl_interp.get_users of %first : !pdl.value
  %flag = pdl_interp.create_attribute unit
  %new = pdl_interp.create_operation "toy.swap"(%first : !pdl.value) {"flag" = %flag} -> (%types : !pdl.range<type>)
  pdl_interp.foreach %user : !pdl.operation in %users {
    pdl_interp.continue
  } -> ^check
^check:
  pdl_interp.check_operation_name of %root is "toy.swap" -> ^done, ^done
^done:
  pdl_interp.finalize
}
