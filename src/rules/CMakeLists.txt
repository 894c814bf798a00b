tidefold_layer(rules NEEDS simulation)
