// passes: func.func(tf-device-decompose-resource-ops),tf-promote-resources-to-args
