(method name: (_) @name body: (_)? @body) @function
(singleton_method name: (_) @name body: (_)? @body) @function
(class name: (_) @name) @class
(module name: (_) @name) @class
(class superclass: (superclass (_) @base)) @class
[(block) (do_block) (lambda)] @closure
(method_parameters (identifier) @name @parameter)
(optional_parameter name: (_) @name value: (_) @value) @parameter
(keyword_parameter name: (_) @name value: (_)? @value) @parameter

(if condition: (_) @condition consequence: (_) @body) @if
(elsif condition: (_) @condition consequence: (_) @body) @if
(if alternative: (_) @otherwise) @if
(elsif alternative: (_) @otherwise) @if
(if_modifier body: (_) @body condition: (_) @condition) @if
(unless condition: (_) @condition @negated consequence: (_) @body) @if
(unless_modifier body: (_) @body condition: (_) @condition @negated) @if
(case value: (_) @subject) @switch
(when pattern: (_) @pattern body: (_) @body) @case
(case (else) @case)
(begin (rescue)) @try
(body_statement (rescue)) @try
(rescue exceptions: (_)? @type body: (_)? @body) @catch
(ensure) @finally
[(while) (until) (for)] @loop
(conditional) @maybe

(return (_)? @value) @return
(next) @continue
(break) @break
(assignment left: (_) @target right: (_) @value) @assign
[(operator_assignment) (yield)] @other
(call receiver: (_)? @receiver method: (_) @name arguments: (_)? @arguments) @call
(comment) @comment
