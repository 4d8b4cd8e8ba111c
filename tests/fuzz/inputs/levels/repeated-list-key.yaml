format: 1
name: A
story: [{text: a}]
story: [{text: b}, {text: c}]
