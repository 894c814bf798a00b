tidefold_layer(simulation NEEDS geometry)
