(function_definition name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(function_definition body: (block . (expression_statement (string) @doc))) @function
(class_definition name: (_) @name) @class
(class_definition superclasses: (argument_list [(identifier) (attribute) (subscript)] @base)) @class
(class_definition body: (block . (expression_statement (string) @doc))) @class
(decorator) @decorator
(lambda) @closure
(parameters (identifier) @name @parameter)
(typed_parameter . (identifier) @name) @parameter
(default_parameter name: (_) @name value: (_) @value) @parameter
(typed_default_parameter name: (_) @name value: (_) @value) @parameter

(if_statement condition: (_) @condition consequence: (_) @body) @if
(elif_clause condition: (_) @condition consequence: (_) @body) @elif
(if_statement (else_clause body: (_) @otherwise)) @if
(match_statement subject: (_) @subject) @switch
(case_clause (case_pattern) @pattern consequence: (_) @body) @case
(case_clause guard: (_) @guard) @case
(try_statement body: (_) @body) @try
(except_clause (block) @body) @catch
(except_clause value: (_) @type) @catch
(finally_clause) @finally
[(for_statement) (while_statement)] @loop
[(conditional_expression) (list_comprehension) (dictionary_comprehension) (generator_expression)] @maybe

(return_statement (_)? @value) @return
(raise_statement . (_)? @value) @raise
(continue_statement) @continue
(break_statement) @break
(assert_statement . (_) @value) @assert
(assignment left: (_) @target right: (_) @value) @assign
(augmented_assignment) @other
[(yield) (delete_statement)] @other
(call function: (identifier) @name arguments: (_) @arguments) @call
(call function: (attribute object: (_) @receiver attribute: (_) @name) arguments: (_) @arguments) @call
(comment) @comment
